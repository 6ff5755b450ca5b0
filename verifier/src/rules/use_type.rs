//! Each use of a value states the type of its definition.

use llvet_ir::{Feature, Form, Operand, TypeId, Value};

use crate::context::Context;

rules! {
    TYPE "ssa.type": "A value is used at the type that it is defined with.";
}

#[inline]
pub(crate) fn has_written_type(cx: &Context<'_>, operand: Operand) {
    let actual = cx.type_of(operand.value);
    if actual != operand.ty && actual != TypeId::UNKNOWN && !is_early_variable(cx, operand) {
        let report = report!(cx, TYPE @ operand, "{} has type {}, but is used as {}", operand, actual, operand.ty);
        match operand.value {
            Value::Inst(inst) => report.note(inst, "defined here"),
            Value::Argument(argument) => report.note(argument, "defined here"),
            Value::Global(global) => report.note(global, "defined here"),
            _ => report,
        };
    }
}

/// Whether `operand` is a variable that is still to come, and has the right type but perhaps for its address space.
pub(crate) fn is_early_variable(cx: &Context<'_>, operand: Operand) -> bool {
    let Some((id, global)) = operand.value.as_global().map(|id| (id, &cx[id])) else { return false };
    let is_early = global.as_variable().is_some() && cx.form() == Form::Text && !cx.is_further_up(id, cx.entity);
    cx.has(Feature::LooseForwardReferences) && is_early && cx.pointee(operand.ty) == Some(global.value_type)
}
