//! Passes on globals and on the module's header.

use llvet_ir::facts::CallingConv;
use llvet_ir::{Brackets, ConstantKind, GlobalKind, Linkage, List, Module, Operand, Type, TypeId, Value};
use rustc_hash::FxHashSet;

use crate::picker::Picker;

/// Longer names than this are mangled ones, which say nothing once the rest is gone.
const LONG_NAME: usize = 12;

pub(super) fn header(module: &mut Module, picker: &mut Picker) {
    let top = &mut module.top;
    picker.remove_from(&mut top.summaries);
    picker.remove_from(&mut top.assembly);
    [&mut top.source_filename, &mut top.data_layout, &mut top.triple].into_iter().for_each(|line| picker.reset(line));
}

/// These go early, since nearly any other edit falsifies them.
pub(super) fn use_list_orders(module: &mut Module, picker: &mut Picker) {
    picker.remove_from(&mut module.top.use_list_orders);
    for id in module.top.globals.clone() {
        if let Some(function) = module[id].as_function_mut() {
            picker.remove_from(&mut function.use_list_orders);
        }
    }
}

pub(super) fn all(module: &mut Module, picker: &mut Picker) {
    picker.remove_from(&mut module.top.globals);
}

/// Declarations and comdats that nothing uses, which nearly always go in one test.
pub(super) fn unused(module: &mut Module, picker: &mut Picker) {
    let mut used = FxHashSet::default();
    module.for_each_operand(|operand, _| used.extend(operand.value.as_global()));
    let globals = module.top.globals.iter().copied();
    module.top.globals =
        globals.filter(|id| used.contains(id) || !module[*id].is_declaration() || !picker.take()).collect();
    let comdats: FxHashSet<_> = module.top.globals.iter().filter_map(|&id| module[id].comdat).collect();
    module.top.comdats.retain(|comdat| comdats.contains(&comdat.name) || !picker.take());
}

/// Turns definitions into declarations.
pub(super) fn bodies(module: &mut Module, picker: &mut Picker) {
    for id in module.top.globals.clone() {
        if module[id].is_declaration() || !picker.take() {
            continue;
        }
        let is_function = module.signature(module[id].value_type).is_some();
        let global = &mut module[id];
        global.linkage = Linkage::External;
        global.comdat = None;
        global.attachments = List::EMPTY;
        match &mut global.kind {
            GlobalKind::Variable(variable) => variable.initializer = None,
            GlobalKind::Function(function) => {
                function.blocks = Vec::new();
                function.use_list_orders = Vec::new();
                function.personality = None;
            }
            // An alias cannot point to a declaration, so it has to be able to become one too.
            kind => {
                *kind = GlobalKind::Variable(Default::default());
                global.value_type = if is_function { TypeId::I8 } else { global.value_type };
            }
        }
    }
}

pub(super) fn properties(module: &mut Module, picker: &mut Picker) {
    for id in module.top.globals.clone() {
        let global = &mut module[id];
        picker.reset(&mut global.linkage);
        picker.reset(&mut global.dso_local);
        picker.reset(&mut global.visibility);
        picker.reset(&mut global.dll_storage);
        picker.reset(&mut global.thread_local);
        picker.reset(&mut global.unnamed_addr);
        picker.reset(&mut global.align);
        [&mut global.section, &mut global.partition, &mut global.comdat]
            .into_iter()
            .for_each(|name| picker.reset(name));
        if let Some(function) = global.as_function_mut() {
            picker.reset(&mut function.gc);
            [&mut function.prefix, &mut function.prologue, &mut function.personality]
                .into_iter()
                .for_each(|o| picker.reset(o));
            if function.calling_conv != CallingConv::C && picker.take() {
                function.calling_conv = CallingConv::C;
            }
        }
    }
}

/// Replaces an alias by what it points to.
pub(super) fn aliases(module: &mut Module, picker: &mut Picker) {
    for id in module.top.globals.clone() {
        if let GlobalKind::Alias(target) | GlobalKind::IFunc(target) = module[id].kind
            && target.ty == module[id].ty
            && picker.take()
        {
            module.replace_uses(Value::Global(id), target);
            module.top.globals.retain(|&other| other != id);
        }
    }
}

/// Shortens the array that a variable holds, as in `llvm.used`.
pub(super) fn elements(module: &mut Module, picker: &mut Picker) {
    for id in module.top.globals.clone() {
        let initializer = module[id].as_variable().and_then(|variable| module.as_constant(variable.initializer?.value));
        let Some(ConstantKind::Aggregate(Brackets::Array, all)) = initializer.map(|it| &it.kind) else { continue };
        let Type::Array { element, .. } = module[module[id].value_type] else { continue };
        let kept: Box<[Operand]> = all.iter().copied().filter(|_| !picker.take()).collect();
        if kept.len() < all.len() {
            let ty = module.intern_type(Type::Array { element, len: kept.len() as u64 });
            let initializer = module.constant(ty, ConstantKind::Aggregate(Brackets::Array, kept));
            module[id].value_type = ty;
            module[id].ty = module.pointer_type(ty, module.address_space(module[id].ty).unwrap_or(0));
            module[id].operands_mut().for_each(|operand| *operand = initializer);
        }
    }
}

pub(super) fn names(module: &mut Module, picker: &mut Picker) {
    let mut fresh = (0..).map(|number| format!("g{number}"));
    for id in module.top.globals.clone() {
        let name = module.global_name(id);
        if name.len() > LONG_NAME && !name.starts_with(b"llvm.") && picker.take() {
            let name = fresh.find(|name| module.find_symbol(name).is_none()).unwrap_or_default();
            module[id].name = module.name(name);
        }
    }
}
