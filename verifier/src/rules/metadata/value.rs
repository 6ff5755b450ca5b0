//! Metadata that describes the result of an instruction.

use llvet_ir::{Align, ConstantKind, Feature, Metadata, NodeKind, Opcode, TypeId};

use super::Attached;
use crate::Rule;
use crate::analysis::Class;
use crate::context::Context;

rules! {
    FPMATH "metadata.fpmath": "`!fpmath` is on a floating-point result, and holds one positive `float`.";
    NONNULL "metadata.nonnull": "`!nonnull` is on a `load` of a pointer, and is empty.";
    ALIGN "metadata.align": "`!align` is on a `load` of a pointer, and holds an alignment as an `i64`.";
    DEREFERENCEABLE "metadata.dereferenceable":
        "`!dereferenceable` is on a `load` or `inttoptr` of a pointer, and holds one `i64`.";
    NOFREE "metadata.nofree" with NofreeCheck: "`!nofree` is on an `inttoptr` to a pointer, and is empty.";
    ANNOTATION "metadata.annotation": "`!annotation` is a tuple of one or more strings, or tuples of strings.";
}

pub(super) fn fpmath(cx: &Context<'_>, attached: &Attached<'_>) {
    attached.is_for(cx, FPMATH, cx.holds(cx[attached.inst].ty, Class::Float), "a floating-point result");
    let accuracy = match cx.elements(attached.node)[..] {
        [Metadata::Value(accuracy)] if accuracy.ty == TypeId::FLOAT => cx.as_constant(accuracy.value),
        _ => None,
    };
    let is_positive = accuracy.is_some_and(|accuracy| match accuracy.kind {
        ConstantKind::Float(literal) => {
            (f64::MIN_POSITIVE..f64::INFINITY).contains(&f64::from_bits(literal.bits as u64))
        }
        _ => false,
    });
    attached.holds(cx, FPMATH, is_positive, "one `float` that is finite and above zero");
}

fn is_on_pointer_from(cx: &Context<'_>, attached: &Attached<'_>, rule: Rule, opcodes: &[Opcode]) {
    let inst = &cx[attached.inst];
    if !(opcodes.contains(&inst.opcode) && cx.is_pointer(inst.ty)) {
        let wanted = opcodes.iter().map(|opcode| format!("`{opcode}`")).collect::<Vec<_>>().join(" or ");
        attached.is_for(cx, rule, false, &format!("a {wanted} that gives a pointer"));
    }
}

fn single_i64(cx: &Context<'_>, attached: &Attached<'_>) -> Option<u64> {
    match cx.elements(attached.node)[..] {
        [Metadata::Value(number)] if number.ty == TypeId::I64 => cx.as_unsigned(number.value),
        _ => None,
    }
}

pub(super) fn nonnull(cx: &Context<'_>, attached: &Attached<'_>) {
    is_on_pointer_from(cx, attached, NONNULL, &[Opcode::Load]);
    attached.holds(cx, NONNULL.with(Feature::EmptyNonnullCheck), cx.elements(attached.node).is_empty(), "nothing");
}

pub(super) fn align(cx: &Context<'_>, attached: &Attached<'_>) {
    is_on_pointer_from(cx, attached, ALIGN, &[Opcode::Load]);
    let fits = single_i64(cx, attached).and_then(Align::new).is_some_and(|it| it.bytes() <= Align::MAX.bytes());
    attached.holds(cx, ALIGN, fits, "one `i64` that is a power of two up to 4294967296");
}

pub(super) fn dereferenceable(cx: &Context<'_>, attached: &Attached<'_>) {
    is_on_pointer_from(cx, attached, DEREFERENCEABLE, &[Opcode::Load, Opcode::IntToPtr]);
    attached.holds(cx, DEREFERENCEABLE, single_i64(cx, attached).is_some(), "one `i64`");
}

pub(super) fn nofree(cx: &Context<'_>, attached: &Attached<'_>) {
    is_on_pointer_from(cx, attached, NOFREE, &[Opcode::IntToPtr]);
    attached.holds(cx, NOFREE, cx.elements(attached.node).is_empty(), "nothing");
}

pub(super) fn annotation(cx: &Context<'_>, attached: &Attached<'_>) {
    let is_string = |element: &Metadata| element.as_string().is_some();
    let is_group = |element: Metadata| {
        let tuple = cx.node_of_kind(element, NodeKind::Tuple).filter(|_| cx.has(Feature::AnnotationTuples));
        tuple.is_some_and(|tuple| cx.elements(tuple).iter().all(is_string))
    };
    let elements = cx.elements(attached.node);
    let is_list = cx[attached.node].kind == NodeKind::Tuple && !elements.is_empty();
    let fits = is_list && elements.iter().all(|element| is_string(element) || is_group(*element));
    attached.holds(cx, ANNOTATION, fits, "one or more strings, or tuples of strings");
}
