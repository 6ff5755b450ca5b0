//! Blind edits to globals.

use llvet_ir::{Comdat, DllStorage, GlobalKind, Linkage, List, Selection, ThreadLocal, UnnamedAddr, Visibility};

use super::Editor;
use crate::choose::Choose;

const RESERVED_NAMES: [&str; 6] =
    ["llvm.used", "llvm.compiler.used", "llvm.global_ctors", "llvm.global_dtors", "llvm.trap", "llvm.other"];

impl Editor<'_, '_> {
    /// Mostly a global that has contents, since there are far more declarations and less can go wrong with them.
    fn notable_global(&mut self) -> Option<llvet_ir::GlobalId> {
        let any = self.u.one_in(4);
        self.u.pick_from(self.module.top.globals.iter().copied().filter(|&id| any || !self.module[id].is_declaration()))
    }
}

pub(super) fn change_linkage(editor: &mut Editor) -> Option<()> {
    let id = editor.notable_global()?;
    let global = &mut editor.module[id];
    match editor.u.below(8) {
        0..=3 => global.linkage = *editor.u.pick(Linkage::ALL)?,
        4 => global.visibility = *editor.u.pick(Visibility::ALL)?,
        5 => global.dll_storage = editor.u.pick(DllStorage::ALL).copied(),
        6 => global.dso_local = !global.dso_local,
        _ => {
            global.thread_local = global.thread_local.xor(Some(ThreadLocal::GeneralDynamic));
            global.unnamed_addr = global.unnamed_addr.xor(Some(UnnamedAddr::Global));
        }
    }
    Some(())
}

pub(super) fn change_property(editor: &mut Editor) -> Option<()> {
    let id = editor.notable_global()?;
    let (name, constant, align) = (editor.module.symbol("edited"), editor.any_constant(), editor.alignment());
    let reserved = editor.module.name(editor.u.one_of(RESERVED_NAMES));
    let global = &mut editor.module[id];
    match (&mut global.kind, editor.u.below(9)) {
        (_, 0) => global.name = reserved,
        (_, 1) => global.align = align,
        (GlobalKind::Alias(target) | GlobalKind::IFunc(target), _) => *target = constant,
        (_, 2 | 3) => {
            global.comdat = Some(name);
            editor.module.top.comdats.push(Comdat::new(name, *editor.u.pick(Selection::ALL)?));
        }
        (GlobalKind::Variable(variable), 4 | 5) => variable.is_constant = !variable.is_constant,
        (GlobalKind::Variable(variable), _) => {
            variable.initializer = None;
            global.linkage = Linkage::External;
        }
        (GlobalKind::Function(function), 4) => function.gc = function.gc.xor(Some(name)),
        (GlobalKind::Function(function), 5 | 6) => function.personality = function.personality.xor(Some(constant)),
        (GlobalKind::Function(function), 7) => function.prefix = Some(constant),
        (GlobalKind::Function(function), _) => {
            function.blocks.clear();
            global.linkage = Linkage::External;
            global.attachments = if editor.u.one_in(2) { List::EMPTY } else { global.attachments };
        }
    }
    Some(())
}

/// Another type for a variable, or another result, parameter or ellipsis for a function.
pub(super) fn retype(editor: &mut Editor) -> Option<()> {
    let id = editor.global().filter(|&id| editor.module[id].as_variable().is_some() || !editor.is_intrinsic(id))?;
    let old = editor.module[id].value_type;
    let other = if editor.u.one_in(2) { editor.any_type() } else { editor.type_near(old) };
    editor.module[id].value_type = match editor.module.signature(old).cloned() {
        Some(signature) => {
            let (mut result, mut params, mut vararg) = (signature.result, signature.params.to_vec(), signature.vararg);
            let other = editor.any_type();
            match editor.u.below(3) {
                0 => result = other,
                1 => vararg = !vararg,
                _ => {
                    let argument = editor.module.new_argument(llvet_ir::Name::Unnamed, other);
                    editor.module[id].as_function_mut()?.arguments.push(argument);
                    params.push(other);
                }
            }
            editor.module.function_type(result, &params, vararg)
        }
        None => {
            let initializer = editor.constant(other);
            editor.module[id].as_variable_mut()?.initializer.iter_mut().for_each(|old| *old = initializer);
            other
        }
    };
    if editor.module.has_typed_pointers() {
        editor.forget(llvet_ir::Value::Global(id));
    }
    Some(())
}
