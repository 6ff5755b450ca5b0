//! Metadata that describes the result of an instruction.

use llvet_ir::{Align, ConstantKind, Metadata, NodeKind, Opcode, TypeId, Version};

use super::Attached;
use crate::Rule;
use crate::analysis::{Body, Class};

rules! {
    FPMATH "metadata.fpmath": "`!fpmath` is on a floating-point result, and holds one positive `float`.";
    NONNULL "metadata.nonnull": "`!nonnull` is on a `load` of a pointer, and is empty.";
    ALIGN "metadata.align": "`!align` is on a `load` of a pointer, and holds an alignment as an `i64`.";
    DEREFERENCEABLE "metadata.dereferenceable":
        "`!dereferenceable` is on a `load` or `inttoptr` of a pointer, and holds one `i64`.";
    NOFREE "metadata.nofree" since V22: "`!nofree` is on an `inttoptr` to a pointer, and is empty.";
    ANNOTATION "metadata.annotation": "`!annotation` is a tuple of one or more strings, or tuples of strings.";
}

pub(super) fn fpmath(body: &Body<'_>, attached: &Attached<'_>) {
    attached.is_for(body, FPMATH, body.holds(body[attached.inst].ty, Class::Float), "a floating-point result");
    let accuracy = match body.elements(attached.node)[..] {
        [Metadata::Value(accuracy)] if accuracy.ty == TypeId::FLOAT => body.as_constant(accuracy.value),
        _ => None,
    };
    let is_positive = accuracy.is_some_and(|accuracy| match accuracy.kind {
        ConstantKind::Float(literal) => {
            (f64::MIN_POSITIVE..f64::INFINITY).contains(&f64::from_bits(literal.bits as u64))
        }
        _ => false,
    });
    attached.holds(body, FPMATH, is_positive, "one `float` that is finite and above zero");
}

fn is_on_pointer_from(body: &Body<'_>, attached: &Attached<'_>, rule: Rule, opcodes: &[Opcode]) {
    let inst = &body[attached.inst];
    if !(opcodes.contains(&inst.opcode) && body.is_pointer(inst.ty)) {
        let wanted = opcodes.iter().map(|opcode| format!("`{opcode}`")).collect::<Vec<_>>().join(" or ");
        attached.is_for(body, rule, false, &format!("a {wanted} that gives a pointer"));
    }
}

fn single_i64(body: &Body<'_>, attached: &Attached<'_>) -> Option<u64> {
    match body.elements(attached.node)[..] {
        [Metadata::Value(number)] if number.ty == TypeId::I64 => body.as_unsigned(number.value),
        _ => None,
    }
}

pub(super) fn nonnull(body: &Body<'_>, attached: &Attached<'_>) {
    is_on_pointer_from(body, attached, NONNULL, &[Opcode::Load]);
    attached.holds(body, NONNULL, body.elements(attached.node).is_empty() || !body.since(Version::V22), "nothing");
}

pub(super) fn align(body: &Body<'_>, attached: &Attached<'_>) {
    is_on_pointer_from(body, attached, ALIGN, &[Opcode::Load]);
    let fits = single_i64(body, attached).and_then(Align::new).is_some_and(|it| it.bytes() <= Align::MAX.bytes());
    attached.holds(body, ALIGN, fits, "one `i64` that is a power of two up to 4294967296");
}

pub(super) fn dereferenceable(body: &Body<'_>, attached: &Attached<'_>) {
    is_on_pointer_from(body, attached, DEREFERENCEABLE, &[Opcode::Load, Opcode::IntToPtr]);
    attached.holds(body, DEREFERENCEABLE, single_i64(body, attached).is_some(), "one `i64`");
}

pub(super) fn nofree(body: &Body<'_>, attached: &Attached<'_>) {
    is_on_pointer_from(body, attached, NOFREE, &[Opcode::IntToPtr]);
    attached.holds(body, NOFREE, body.elements(attached.node).is_empty(), "nothing");
}

pub(super) fn annotation(body: &Body<'_>, attached: &Attached<'_>) {
    let is_string = |element: &Metadata| element.as_string().is_some();
    let is_group = |element: Metadata| {
        let tuple = body.node_of_kind(element, NodeKind::Tuple).filter(|_| body.since(Version::V22));
        tuple.is_some_and(|tuple| body.elements(tuple).iter().all(is_string))
    };
    let elements = body.elements(attached.node);
    let is_list = body[attached.node].kind == NodeKind::Tuple && !elements.is_empty();
    let fits = is_list && elements.iter().all(|element| is_string(element) || is_group(*element));
    attached.holds(body, ANNOTATION, fits, "one or more strings, or tuples of strings");
}
