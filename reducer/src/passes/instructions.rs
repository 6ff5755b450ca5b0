//! Passes on instructions.

use llvet_ir::{CallParts, Detail, Flags, InstId, Module, Opcode, Operand, TypeId, Value};
use rustc_hash::FxHashMap;

use crate::edit::{all_insts, remove_insts};
use crate::picker::Picker;
use crate::{signature, stand_in};

/// Removes an instruction, which leaves zero at its uses.
pub(super) fn all(module: &mut Module, picker: &mut Picker) {
    remove_insts(module, |module, inst| !module[inst].opcode.is_terminator() && picker.take());
}

/// Replaces an instruction by its first operand of the same type, which keeps a chain of uses connected.
pub(super) fn to_first_operand(module: &mut Module, picker: &mut Picker) {
    replace_insts(module, |module, inst| operands_of_its_type(module, inst).next().filter(|_| picker.take()));
}

pub(super) fn to_last_operand(module: &mut Module, picker: &mut Picker) {
    replace_insts(module, |module, inst| operands_of_its_type(module, inst).skip(1).last().filter(|_| picker.take()));
}

fn operands_of_its_type(module: &Module, inst: InstId) -> impl Iterator<Item = Operand> {
    let fits = move |operand: &Operand| operand.ty == module[inst].ty && operand.value != Value::Inst(inst);
    module.operands(inst).iter().copied().filter(fits)
}

/// Replaces a load by what was last stored at its address. Unoptimized code passes every value through memory.
pub(super) fn to_stored_value(module: &mut Module, picker: &mut Picker) {
    let mut stored = FxHashMap::default();
    let mut loaded = FxHashMap::default();
    for inst in module.insts() {
        match (module[inst].opcode, module.operands(inst)) {
            (Opcode::Store, &[value, address]) if address.value.is_local() => drop(stored.insert(address.value, value)),
            (Opcode::Load, [address]) => loaded.extend(stored.get(&address.value).map(|&value| (inst, value))),
            _ => {}
        }
    }
    replace_insts(module, |module, inst| {
        loaded.get(&inst).copied().filter(|it| it.ty == module[inst].ty && picker.take())
    });
}

pub(super) fn to_one(module: &mut Module, picker: &mut Picker) {
    replace_insts(module, |module, inst| stand_in::one(module, module[inst].ty).filter(|_| picker.take()));
}

pub(super) fn to_parameter(module: &mut Module, picker: &mut Picker) {
    let functions = module.top.globals.iter().flat_map(|&id| module.insts_of(id).map(move |inst| (inst, id)));
    let owners: FxHashMap<_, _> = functions.collect();
    replace_insts(module, |module, inst| {
        let is_taken = stand_in::can_be_passed(module[inst].ty) && picker.take();
        is_taken.then(|| signature::add_parameter(module, owners[&inst], module[inst].name, module[inst].ty))?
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

fn remove_at<T>(items: &mut Vec<T>, index: usize) {
    if index < items.len() {
        items.remove(index);
    }
}
