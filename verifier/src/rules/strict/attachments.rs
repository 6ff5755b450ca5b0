//! Metadata on instructions that LLVM reads without checking its place or its shape.

use llvet_ir::{Attachment, InstId, Metadata, Opcode, TypeId};

use super::loops;
use crate::Rule;
use crate::analysis::attachments;
use crate::context::Context;
use crate::rules::metadata::Attached;

rules! {
    NOUNDEF "metadata.noundef" strict "'load' Instruction": "`!noundef` is on a `load`, and is empty.";
    INVARIANT_LOAD "metadata.invariant-load" strict "'load' Instruction":
        "`!invariant.load` is on an instruction that reads memory, and is empty.";
    GROUP_NODE "metadata.invariant-group-node" strict "'load' Instruction": "`!invariant.group` is empty.";
    NONTEMPORAL "metadata.nontemporal" strict "'store' Instruction": "`!nontemporal` holds `i32 1`.";
    CALLEES "metadata.callees" strict "'callees' Metadata": "`!callees` is on a call, and lists functions.";
    UNPREDICTABLE "metadata.unpredictable" strict "'unpredictable' Metadata":
        "`!unpredictable` is on a branch, a `switch` or a `select`.";
    IRREDUCIBLE "metadata.irr-loop" strict "'irr_loop' Metadata":
        "`!irr_loop` is on a terminator, and holds the weight of a loop header.";
    COPIED_FIELDS "tbaa.copied-fields" strict "'tbaa.struct' Metadata":
        "`!tbaa.struct` holds an offset, a size and a tag for each field.";
}

pub(super) fn check(cx: &Context<'_>, inst: InstId) {
    for Attachment { kind, node } in attachments::effective(cx, inst) {
        let (name, check): (_, fn(&Context<'_>, &Attached<'_>)) = match &cx[kind] {
            b"noundef" => ("!noundef", noundef),
            b"invariant.load" => ("!invariant.load", invariant_load),
            b"invariant.group" => ("!invariant.group", |cx, attached| is_empty(cx, attached, GROUP_NODE)),
            b"nontemporal" => ("!nontemporal", nontemporal),
            b"callees" => ("!callees", callees),
            b"unpredictable" => ("!unpredictable", unpredictable),
            b"irr_loop" => ("!irr_loop", irreducible_loop),
            b"tbaa.struct" => ("!tbaa.struct", copied_fields),
            b"llvm.loop" => ("!llvm.loop", loops::check),
            _ => continue,
        };
        check(cx, &Attached { inst, name, node });
    }
}

fn is_empty(cx: &Context<'_>, attached: &Attached<'_>, rule: Rule) {
    attached.holds(cx, rule, cx.fields(attached.node).is_empty(), "nothing");
}

fn noundef(cx: &Context<'_>, attached: &Attached<'_>) {
    attached.is_for(cx, NOUNDEF, cx[attached.inst].opcode == Opcode::Load, "a `load`");
    is_empty(cx, attached, NOUNDEF);
}

fn invariant_load(cx: &Context<'_>, attached: &Attached<'_>) {
    // LLVM's own passes move it to the intrinsics that replace a load.
    let reads =
        cx[attached.inst].opcode == Opcode::Load || cx.call(attached.inst).is_some_and(|c| c.intrinsic.is_some());
    attached.is_for(cx, INVARIANT_LOAD, reads, "a `load`");
    is_empty(cx, attached, INVARIANT_LOAD);
}

fn nontemporal(cx: &Context<'_>, attached: &Attached<'_>) {
    let fits = matches!(cx.elements(attached.node)[..],
        [Metadata::Value(one)] if one.ty == TypeId::I32 && cx.as_unsigned(one.value) == Some(1));
    attached.holds(cx, NONTEMPORAL, fits, "`i32 1`");
}

fn callees(cx: &Context<'_>, attached: &Attached<'_>) {
    attached.is_for(cx, CALLEES, cx.call(attached.inst).is_some(), "a call");
    // A function that has been deleted leaves `null` behind.
    let is_callee = |callee: &Metadata| callee.is_null() || callee.as_value().is_some_and(|f| cx.is_pointer(f.ty));
    attached.holds(cx, CALLEES, cx.elements(attached.node).iter().all(is_callee), "only functions");
}

fn unpredictable(cx: &Context<'_>, attached: &Attached<'_>) {
    let chooses = matches!(cx[attached.inst].opcode, Opcode::Br | Opcode::IndirectBr | Opcode::Switch | Opcode::Select);
    attached.is_for(cx, UNPREDICTABLE, chooses, "a branch, a `switch` or a `select`");
}

fn irreducible_loop(cx: &Context<'_>, attached: &Attached<'_>) {
    attached.is_for(cx, IRREDUCIBLE, cx[attached.inst].opcode.is_terminator(), "a terminator");
    let fits = matches!(cx.elements(attached.node)[..],
        [name, weight] if cx.text(name) == Some(b"loop_header_weight") && cx.integer_operand(weight).is_some());
    attached.holds(cx, IRREDUCIBLE, fits, "`!\"loop_header_weight\"` and an integer");
}

fn copied_fields(cx: &Context<'_>, attached: &Attached<'_>) {
    let is_number = |number| cx.integer_operand(number).is_some();
    // Clang writes `null` for a field that may alias anything.
    let is_tag = |tag: Metadata| tag.is_null() || tag.as_node().is_some();
    let is_field =
        |field: &[Metadata]| matches!(*field, [at, size, tag] if is_number(at) && is_number(size) && is_tag(tag));
    let fits = cx.elements(attached.node).chunks(3).all(is_field);
    attached.holds(cx, COPIED_FIELDS, fits, "groups of three: an integer offset, an integer size and an access tag");
}
