//! Passes on globals and on the module's header.

use llvet_ir::facts::CallingConv;
use llvet_ir::{CallParts, GlobalId, GlobalKind, Linkage, List, Module, Name, Opcode, Signature, TypeId, Value};
use rustc_hash::FxHashSet;

use super::all_insts;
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
        (global.linkage, global.comdat, global.attachments) = (Linkage::External, None, List::EMPTY);
        match &mut global.kind {
            GlobalKind::Variable(variable) => variable.initializer = None,
            GlobalKind::Function(function) => {
                (function.blocks, function.use_list_orders, function.personality) = (Vec::new(), Vec::new(), None);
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

/// Removes a parameter, and the argument that each direct call passes for it.
pub(super) fn parameters(module: &mut Module, picker: &mut Picker) {
    for id in editable_functions(module) {
        let Some(mut function) = module[id].as_function().cloned() else { continue };
        let goes: Vec<bool> = function.arguments.iter().map(|_| picker.take()).collect();
        if !goes.contains(&true) {
            continue;
        }
        remove_marked(&mut function.arguments, &goes);
        function.attributes.params = module.edit_list(function.attributes.params, |sets| remove_marked(sets, &goes));
        module[id].kind = GlobalKind::Function(Box::new(function));
        let drop_parameters = |signature: &mut Signature| {
            let mut params = signature.params.to_vec();
            remove_marked(&mut params, &goes);
            signature.params = params.into();
        };
        change_signature(module, id, drop_parameters, |module, call| {
            remove_marked(&mut call.arguments, &goes);
            call.attributes.params = module.edit_list(call.attributes.params, |sets| remove_marked(sets, &goes));
        });
    }
}

/// Makes a function return nothing.
pub(super) fn results(module: &mut Module, picker: &mut Picker) {
    for id in editable_functions(module) {
        if module.signature(module[id].value_type).is_none_or(|it| it.result == TypeId::VOID) || !picker.take() {
            continue;
        }
        for inst in module.insts_of(id).collect::<Vec<_>>() {
            if module[inst].opcode == Opcode::Ret {
                module[inst].operands = List::EMPTY;
            }
        }
        if let Some(function) = module[id].as_function_mut() {
            function.attributes.result = Default::default();
        }
        let drop_result = |signature: &mut Signature| signature.result = TypeId::VOID;
        change_signature(module, id, drop_result, |_, call| call.attributes.result = Default::default());
    }
}

/// Gives a function another type, and brings its direct calls into line.
pub(super) fn change_signature(
    module: &mut Module,
    id: GlobalId,
    edit: impl FnOnce(&mut Signature),
    edit_call: impl Fn(&mut Module, &mut CallParts),
) {
    let old_type = module[id].value_type;
    let Some(mut signature) = module.signature(old_type).cloned() else { return };
    edit(&mut signature);
    let new_type = module.function_type(signature.result, &signature.params, signature.vararg);
    module[id].value_type = new_type;
    module[id].ty = module.pointer_type(new_type, module.address_space(module[id].ty).unwrap_or(0));
    for inst in all_insts(module) {
        let site = module.call_site(inst).filter(|site| site.callee.value == Value::Global(id));
        let Some(mut call) = site.filter(|site| site.function_type == old_type).map(CallParts::from) else { continue };
        (call.function_type, call.callee) = (new_type, module.operand(Value::Global(id)));
        edit_call(module, &mut call);
        if signature.result == TypeId::VOID && module[inst].ty != TypeId::VOID {
            let poison = crate::repair::poison(module, module[inst].ty);
            module.replace_uses(Value::Inst(inst), poison);
            module[inst].name = Name::Unnamed;
        }
        module.set_call(inst, &call);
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

/// The functions whose signatures are their authors' to choose.
fn editable_functions(module: &Module) -> Vec<GlobalId> {
    module.functions().map(|(id, _)| id).filter(|&id| !module.has_reserved_name(id)).collect()
}

fn remove_marked<T>(items: &mut Vec<T>, marks: &[bool]) {
    let mut marks = marks.iter();
    items.retain(|_| marks.next() != Some(&true));
}
