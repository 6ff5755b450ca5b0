//! Passes on what functions take and return, and on the calls between them.

use llvet_ir::{CallParts, GlobalId, GlobalKind, Module, Name, Opcode, Signature, TypeId, Value};
use rustc_hash::FxHashMap;

use crate::edit::all_blocks;
use crate::picker::Picker;
use crate::{signature, stand_in};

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
        signature::change(module, id, drop_parameters, |module, call| {
            remove_marked(&mut call.arguments, &goes);
            call.attributes.params = module.edit_list(call.attributes.params, |sets| remove_marked(sets, &goes));
        });
    }
}

/// Makes a function return nothing.
pub(super) fn results(module: &mut Module, picker: &mut Picker) {
    for id in editable_functions(module) {
        if module.signature(module[id].value_type).is_some_and(|it| it.result != TypeId::VOID) && picker.take() {
            signature::change_result(module, id, TypeId::VOID);
        }
    }
}

/// Returns a value as soon as it is computed, which keeps it alive without whatever used it.
pub(super) fn early_returns(module: &mut Module, picker: &mut Picker) {
    for id in editable_functions(module) {
        let mut chosen = None;
        for &block in module.blocks_of(id) {
            for (index, &inst) in module[block].insts.iter().enumerate() {
                let can_return = stand_in::can_be_passed(module[inst].ty) && !module[inst].opcode.is_terminator();
                if can_return && picker.take() {
                    chosen = Some((block, index, inst));
                }
            }
        }
        let Some((block, index, inst)) = chosen else { continue };
        let value = module.operand(Value::Inst(inst));
        signature::change_result(module, id, value.ty);
        module[block].insts.truncate(index + 1);
        module.add_inst(block, Opcode::Ret, TypeId::VOID, &[value]);
    }
}

/// Moves the only block of a function to its only call.
pub(super) fn inline(module: &mut Module, picker: &mut Picker) {
    let mut uses = FxHashMap::<GlobalId, usize>::default();
    module.for_each_operand(|operand, _| {
        if let Some(id) = operand.value.as_global() {
            *uses.entry(id).or_default() += 1;
        }
    });
    for block in all_blocks(module) {
        for inst in module[block].insts.clone() {
            let Some(call) = module.call_site(inst).filter(|_| module[inst].opcode == Opcode::Call) else { continue };
            let Some(callee) = call.callee.value.as_global().filter(|id| uses.get(id) == Some(&1)) else { continue };
            let &[body] = module.blocks_of(callee) else { continue };
            let Some(ret) = module.terminator(body).filter(|&it| module[it].opcode == Opcode::Ret) else { continue };
            if body == block || call.function_type != module[callee].value_type || !picker.take() {
                continue;
            }
            let parameters = module[callee].as_function().map(|it| it.arguments.clone()).unwrap_or_default();
            for (parameter, argument) in parameters.into_iter().zip(CallParts::from(call).arguments) {
                module.replace_uses(Value::Argument(parameter), argument);
            }
            if let Some(&result) = module.operands(ret).first() {
                module.replace_uses(Value::Inst(inst), result);
            }
            let mut moved = std::mem::take(&mut module[body].insts);
            moved.pop();
            // The caller may use the same names.
            moved.iter().for_each(|&inst| module[inst].name = Name::Unnamed);
            let around = module[block].insts.split(|&other| other == inst).collect::<Vec<_>>().join(&moved[..]);
            module[block].insts = around;
            module.top.globals.retain(|&other| other != callee);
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
