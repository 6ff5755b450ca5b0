//! Arithmetic, comparisons and `select`.

use llvet_ir::{Flags, InstId, Opcode, Operand, TypeId};

use crate::analysis::Class;
use crate::context::Context;
use crate::rules::use_type;

rules! {
    INTEGER "arithmetic.integer": "Integer arithmetic, logic and shifts take integers or vectors of them.";
    FLOAT "arithmetic.float": "Floating-point arithmetic takes floating-point numbers or vectors of them.";
    COMPARE "arithmetic.compare": "`icmp` takes integers or pointers, and `fcmp` takes floating-point numbers.";
    FAST_MATH "arithmetic.fast-math":
        "Fast-math flags are only on a call, PHI or `select` with a floating-point result.";
    SELECT_CONDITION "select.condition":
        "The condition of a `select` is an `i1`, or a vector of them as long as the choices.";
    SELECT_CHOICES "select.choices": "The choices of a `select` have one type, which is not `token`.";
}

pub(super) fn operands_suit(cx: &Context<'_>, opcode: Opcode, left: Operand, right: Operand) {
    let (class, rule) = if opcode.is_float_arithmetic() { (Class::Float, FLOAT) } else { (Class::Int, INTEGER) };
    ensure!(cx, cx.holds(left.ty, class), rule @ opcode.keyword(),
        "{} takes {}, not {}", opcode, class.plural(), left.ty);
    have_one_type(cx, opcode, left, right);
}

pub(super) fn compare(cx: &Context<'_>, opcode: Opcode, left: Operand, right: Operand) {
    let (fits, wanted) = match opcode {
        Opcode::ICmp => (matches!(cx.class(left.ty), Some(Class::Int | Class::Pointer)), "integers or pointers"),
        _ => (cx.holds(left.ty, Class::Float), Class::Float.plural()),
    };
    ensure!(cx, fits, COMPARE @ opcode.keyword(), "{} compares {wanted}, not {}", opcode, left.ty);
    have_one_type(cx, opcode, left, right);
}

/// An instruction writes the type once, but a constant expression writes it twice.
fn have_one_type(cx: &Context<'_>, opcode: Opcode, left: Operand, right: Operand) {
    let fits = left.ty == right.ty;
    ensure!(cx, fits, use_type::TYPE @ right,
        "the operands of {} must have one type, not {} and {}", opcode, left.ty, right.ty);
}

pub(super) fn select(cx: &Context<'_>, condition: Operand, yes: Operand, no: Operand) {
    if yes.ty != no.ty {
        return fail!(cx, SELECT_CHOICES @ no,
            "the choices of a `select` must have one type, not {} and {}", yes.ty, no.ty);
    }
    ensure!(cx, yes.ty != TypeId::TOKEN, SELECT_CHOICES, "a `select` cannot choose among tokens");
    let lanes_fit = cx.lanes(condition.ty).is_none_or(|lanes| cx.lanes(yes.ty) == Some(lanes));
    let fits = cx.scalar_type(condition.ty) == TypeId::I1 && lanes_fit;
    ensure!(cx, fits, SELECT_CONDITION @ condition,
        "a condition of type {} cannot choose among {}", condition.ty, yes.ty);
}

#[inline]
pub(crate) fn fast_math_is_on_floats(cx: &Context<'_>, id: InstId) {
    let inst = &cx[id];
    let fits = !inst.flags.intersects(Flags::FAST) || cx.is_float_like(inst.ty);
    ensure!(cx, fits, FAST_MATH, "this {} gives {}, so it cannot have fast-math flags", inst.opcode, inst.ty);
}
