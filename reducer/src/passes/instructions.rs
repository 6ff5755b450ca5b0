//! Passes on instructions and their operands.

use llvet_ir::{CallParts, ConstantKind, Detail, Flags, InstId, Module, Operand, Signature, Type, TypeId, Value};
use rustc_hash::FxHashMap;

use super::{all_insts, globals, remove_insts};
use crate::picker::Picker;
use crate::repair::poison;

pub(super) fn to_poison(module: &mut Module, picker: &mut Picker) {
    remove_insts(module, |module, inst| !module[inst].opcode.is_terminator() && picker.take());
}

/// Replaces an instruction by its first operand of the same type, which keeps a chain of uses connected.
pub(super) fn to_operand(module: &mut Module, picker: &mut Picker) {
    replace_insts(module, |module, inst| {
        let fits = |operand: &&Operand| operand.ty == module[inst].ty && operand.value != Value::Inst(inst);
        module.operands(inst).iter().find(fits).copied().filter(|_| picker.take())
    });
}

pub(super) fn to_zero(module: &mut Module, picker: &mut Picker) {
    replace_insts(module, |module, inst| picker.take().then(|| zero(module, module[inst].ty)));
}

/// Replaces an instruction by a new parameter, for a test that needs a value which nothing can fold.
pub(super) fn to_argument(module: &mut Module, picker: &mut Picker) {
    let functions = module.top.globals.iter().flat_map(|&id| module.insts_of(id).map(move |inst| (inst, id)));
    let owners: FxHashMap<_, _> = functions.collect();
    replace_insts(module, |module, inst| {
        let (id, ty) = (owners[&inst], module[inst].ty);
        if ty == TypeId::TOKEN || !picker.take() {
            return None;
        }
        let argument = module.new_argument(module[inst].name, ty);
        module[id].as_function_mut()?.arguments.push(argument);
        let add_parameter =
            |signature: &mut Signature| signature.params = [&signature.params[..], &[ty]].concat().into();
        globals::change_signature(module, id, add_parameter, |module, call| call.arguments.push(poison(module, ty)));
        Some(module.operand(Value::Argument(argument)))
    });
}

/// Offers each instruction that has a result to `replacement`.
fn replace_insts(module: &mut Module, mut replacement: impl FnMut(&mut Module, InstId) -> Option<Operand>) {
    let mut replaced = FxHashMap::default();
    remove_insts(module, |module, inst| {
        let has_result = module[inst].ty != TypeId::VOID && !module[inst].opcode.is_terminator();
        let Some(new) = has_result.then(|| replacement(module, inst)).flatten() else { return false };
        replaced.insert(Value::Inst(inst), replaced.get(&new.value).copied().unwrap_or(new));
        true
    });
    if !replaced.is_empty() {
        module.map_operands(|_, operand| replaced.get(&operand.value).copied().unwrap_or(operand));
    }
}

/// Removes bundles, and the arguments of calls that have no declaration to match.
pub(super) fn call_operands(module: &mut Module, picker: &mut Picker) {
    for inst in all_insts(module) {
        let Some(mut call) = module.call_site(inst).map(CallParts::from) else { continue };
        let Some(signature) = module.signature(call.function_type).cloned() else { continue };
        picker.remove_from(&mut call.bundles);
        let fixed = if call.callee.value.as_global().is_some() { signature.params.len() } else { 0 };
        let mut params = signature.params.to_vec();
        for index in (fixed..call.arguments.len()).rev().filter(|_| picker.take()) {
            call.arguments.remove(index);
            call.attributes.params = module.edit_list(call.attributes.params, |sets| remove_at(sets, index));
            remove_at(&mut params, index);
        }
        call.function_type = module.function_type(signature.result, &params, signature.vararg);
        module.set_call(inst, &call);
    }
}

/// Removes flags and alignments.
pub(super) fn properties(module: &mut Module, picker: &mut Picker) {
    for id in all_insts(module) {
        let inst = &mut module[id];
        if !(inst.flags - Flags::UNWINDS).is_empty() && picker.take() {
            inst.flags &= Flags::UNWINDS;
        }
        match &mut inst.detail {
            Detail::Alloca(_, align) => picker.reset(align),
            Detail::Access(access) if access.ordering.is_none() => picker.reset(&mut access.align),
            _ => {}
        }
    }
}

/// Replaces a constant that has parts by zero.
pub(super) fn constants(module: &mut Module, picker: &mut Picker) {
    module.map_operands(|module, operand| {
        let has_parts = |kind: &ConstantKind| !kind.operands().is_empty() || matches!(kind, ConstantKind::Bytes(_));
        let goes = module.as_constant(operand.value).is_some_and(|constant| has_parts(&constant.kind)) && picker.take();
        if goes { zero(module, operand.ty) } else { operand }
    });
}

fn zero(module: &mut Module, ty: TypeId) -> Operand {
    match module[ty] {
        Type::Int(_) => module.int(ty, 0),
        Type::Pointer { .. } => module.constant(ty, ConstantKind::Null),
        Type::Token => poison(module, ty),
        _ => module.constant(ty, ConstantKind::Zero),
    }
}

fn remove_at<T>(items: &mut Vec<T>, index: usize) {
    if index < items.len() {
        items.remove(index);
    }
}
