//! Passes on single operands.

use llvet_ir::{ConstantKind, GlobalId, InstId, Module, Name, Operand, TypeId, Value};

use crate::picker::Picker;
use crate::{signature, stand_in, undefined};

/// Replaces a constant that has parts by zero.
pub(super) fn constants(module: &mut Module, picker: &mut Picker) {
    module.map_operands(|module, operand| {
        let has_parts = |kind: &ConstantKind| !kind.operands().is_empty() || matches!(kind, ConstantKind::Bytes(_));
        let goes = module.as_constant(operand.value).is_some_and(|constant| has_parts(&constant.kind)) && picker.take();
        if goes { stand_in::zero(module, operand.ty) } else { operand }
    });
}

pub(super) fn to_zero(module: &mut Module, picker: &mut Picker) {
    to_number(module, picker, |module, ty| Some(stand_in::zero(module, ty)));
}

pub(super) fn to_one(module: &mut Module, picker: &mut Picker) {
    to_number(module, picker, stand_in::one);
}

/// Offers each undefined operand and each long number.
fn to_number(module: &mut Module, picker: &mut Picker, number: fn(&mut Module, TypeId) -> Option<Operand>) {
    replace(module, |module, _, inst, index| {
        let operand = module.operands(inst)[index];
        let is_long =
            module.as_int(operand.value).is_some() && module.as_unsigned(operand.value).is_none_or(|it| it > 9);
        let is_offered = is_long || undefined::is_operand(module, inst, index);
        is_offered.then(|| number(module, operand.ty))?.filter(|&new| new != operand && picker.take())
    });
}

/// Replaces an undefined operand by a parameter of its type, a new one if there is none.
pub(super) fn to_parameter(module: &mut Module, picker: &mut Picker) {
    replace(module, |module, function, inst, index| {
        let ty = module.operands(inst)[index].ty;
        if !(undefined::is_operand(module, inst, index) && stand_in::can_be_passed(ty) && picker.take()) {
            return None;
        }
        let mut parameters =
            module[function].as_function()?.arguments.iter().map(|&it| module.operand(Value::Argument(it)));
        parameters
            .find(|parameter| parameter.ty == ty)
            .or_else(|| signature::add_parameter(module, function, Name::Unnamed, ty))
    });
}

/// Replaces an undefined operand by a parameter that nothing else uses.
pub(super) fn to_new_parameter(module: &mut Module, picker: &mut Picker) {
    replace(module, |module, function, inst, index| {
        let ty = module.operands(inst)[index].ty;
        let is_taken = undefined::is_operand(module, inst, index) && stand_in::can_be_passed(ty) && picker.take();
        is_taken.then(|| signature::add_parameter(module, function, Name::Unnamed, ty))?
    });
}

/// Removes a global, and gives each function that used it a parameter in its place.
pub(super) fn globals_to_parameters(module: &mut Module, picker: &mut Picker) {
    for global in module.top.globals.clone() {
        let is_plain = module.blocks_of(global).is_empty() && !module.has_reserved_name(global);
        if !(is_plain && picker.take()) {
            continue;
        }
        let mut parameter: Option<(GlobalId, Operand)> = None;
        replace(module, |module, function, inst, index| {
            let operand = Some(module.operands(inst)[index]).filter(|it| it.value == Value::Global(global))?;
            if parameter.is_none_or(|(owner, _)| owner != function) {
                parameter = Some((function, signature::add_parameter(module, function, Name::Unnamed, operand.ty)?));
            }
            parameter.map(|(_, parameter)| parameter)
        });
        module.top.globals.retain(|&other| other != global);
    }
}

fn replace(module: &mut Module, mut new: impl FnMut(&mut Module, GlobalId, InstId, usize) -> Option<Operand>) {
    for function in module.top.globals.clone() {
        for inst in module.insts_of(function).collect::<Vec<_>>() {
            for index in 0..module.operands(inst).len() {
                let old = module.operands(inst)[index];
                // A new parameter moves the operands of a recursive call.
                if let Some(operand) =
                    new(module, function, inst, index).filter(|_| module.operands(inst)[index] == old)
                {
                    module.set_operand(inst, index, operand);
                }
            }
        }
    }
}
