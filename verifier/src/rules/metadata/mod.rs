//! Metadata other than debug info: what each kind may be attached to, and the shape that it must have.

mod access;
mod calls;
mod global;
mod graph;
pub(crate) mod module_flags;
mod profile;
mod range;
pub(crate) mod tbaa;
mod value;

pub(super) use global::check as check_global;
use llvet_ir::{Attachment, Feature, Form, InstId, Metadata, NodeId};
pub(super) use range::holds as range_holds;

use super::debug_info;

use crate::Rule;
use crate::analysis::attachments;
use crate::context::Context;
use crate::memo::{Holder, Subject};

pub(super) const FILES: &[&[Rule]] = &[
    RULES,
    access::RULES,
    calls::RULES,
    global::RULES,
    module_flags::RULES,
    profile::RULES,
    range::RULES,
    tbaa::RULES,
    value::RULES,
];

rules! {
    ONE_STRING "metadata.one-string": "Each entry of `!llvm.ident` and `!llvm.commandline` is one string.";
    TRIP_COUNT "loop.trip-count" with TripCountCheck: "An estimated trip count is one integer of at most 32 bits.";
}

const TRIP_COUNT_HINT: &str = "llvm.loop.estimated_trip_count";

/// LLVM checks this one loop hint, in any node that starts with its name.
fn trip_count(cx: &Context<'_>, node: NodeId) {
    if let [name, operands @ ..] = &cx.elements(node)[..]
        && cx.text(*name) == Some(TRIP_COUNT_HINT.as_bytes())
    {
        let count = if let [count] = operands { count.as_value() } else { None };
        let fits = count.and_then(|count| cx.int_width(count.ty)).is_some_and(|bits| bits <= 32);
        ensure!(cx, fits, TRIP_COUNT @ node, "`{TRIP_COUNT_HINT}` takes one integer of at most 32 bits");
    }
}

pub(super) fn check_module(cx: &Context<'_>) {
    graph::check(cx);
    module_flags::check(cx);
    for name in ["llvm.ident", "llvm.commandline"] {
        for &entry in cx.named_nodes(name) {
            let fits = matches!(cx.elements(entry)[..], [Metadata::String(_)]);
            ensure!(cx, fits, ONE_STRING @ entry, "an entry of `!{name}` must hold exactly one string");
        }
    }
    tbaa::check_errno(cx);
}

/// One attachment of one instruction.
pub(super) struct Attached<'a> {
    pub(super) inst: InstId,
    /// Its kind as it is written, such as `!range`.
    pub(super) name: &'a str,
    pub(super) node: NodeId,
}

#[inline]
pub(super) fn check_inst(cx: &Context<'_>, inst: InstId) {
    match cx[cx[inst].attachments] {
        [] => return,
        [only] if cx[only.kind] == *b"dbg" => return debug_info::instruction_location(cx, only.node),
        _ => {}
    }
    for Attachment { kind, node } in attachments::effective(cx, inst) {
        let (name, check): (_, fn(&Context<'_>, &Attached<'_>)) = match &cx[kind] {
            b"dbg" => {
                debug_info::instruction_location(cx, node);
                continue;
            }
            // In bitcode, the tags that are left have passed already.
            b"tbaa" if cx.form() == Form::Bitcode => continue,
            b"tbaa" => ("!tbaa", tbaa::check),
            b"prof" => ("!prof", profile::check),
            b"range" => ("!range", range::on_value),
            b"fpmath" => ("!fpmath", value::fpmath),
            b"nonnull" => ("!nonnull", value::nonnull),
            b"align" => ("!align", value::align),
            b"dereferenceable" => ("!dereferenceable", value::dereferenceable),
            b"dereferenceable_or_null" => ("!dereferenceable_or_null", value::dereferenceable),
            b"annotation" => ("!annotation", value::annotation),
            b"invariant.group" => ("!invariant.group", access::invariant_group),
            b"noalias" => ("!noalias", |cx, attached| access::scope_list(cx, attached.node)),
            b"alias.scope" => ("!alias.scope", |cx, attached| access::scope_list(cx, attached.node)),
            b"noalias.addrspace" if cx.has(Feature::NoaliasAddrspaceCheck) => {
                ("!noalias.addrspace", range::on_address_space)
            }
            b"nofree" => ("!nofree", value::nofree),
            b"llvm.access.group" => ("!llvm.access.group", access::access_groups),
            b"mmra" => ("!mmra", access::relaxation),
            b"captures" => ("!captures", access::captures),
            b"memprof" => ("!memprof", calls::memory_profile),
            b"callsite" => ("!callsite", calls::call_site),
            b"callee_type" => ("!callee_type", calls::callee_type),
            b"alloc_token" => ("!alloc_token", calls::allocation_token),
            b"DIAssignID" => ("!DIAssignID", |cx, attached| debug_info::assignment_id(cx, attached.inst)),
            _ => continue,
        };
        if cx.fields(node).len() < LARGE_NODE || cx.is_first_visit(Subject::Attached(kind, node, Holder::of(cx, inst)))
        {
            check(cx, &Attached { inst, name, node });
        }
    }
}

/// A node of this many elements is checked once for each sort of instruction that it is on.
const LARGE_NODE: usize = 64;

impl Holder {
    fn of(cx: &Context<'_>, inst: InstId) -> Holder {
        Holder {
            opcode: cx[inst].opcode,
            result: cx[inst].ty,
            first_operand: cx.operands(inst).first().map(|operand| operand.ty),
            successors: cx.operands(inst).iter().filter(|operand| operand.value.as_block().is_some()).count(),
            touches_memory: access::touches_memory(cx, inst),
        }
    }
}

/// Checks the `!tbaa` of every instruction.
pub(crate) fn check_access_tags(cx: &Context<'_>) {
    let Some(kind) = cx.find_symbol("tbaa") else { return };
    for inst in cx.insts() {
        if let Some(tag) = cx[cx[inst].attachments].iter().rfind(|attachment| attachment.kind == kind) {
            tbaa::check(&cx.at(inst), &Attached { inst, name: "!tbaa", node: tag.node });
        }
    }
}

pub(super) use access::scope_list;

impl Attached<'_> {
    /// Reports unless the instruction is one that this kind of metadata is for.
    pub(super) fn is_for(&self, cx: &Context<'_>, rule: Rule, fits: bool, wanted: &str) -> bool {
        let name = self.name;
        ensure!(cx, fits, rule @ name, "`{name}` belongs on {wanted}, not on this {}", cx[self.inst].opcode);
        fits
    }

    /// Reports unless the node has the shape that this kind of metadata needs.
    pub(super) fn holds(&self, cx: &Context<'_>, rule: Rule, fits: bool, wanted: &str) -> bool {
        let name = self.name;
        if !fits {
            report!(cx, rule @ name, "`{name}` must hold {wanted}").note(self.node, "it holds this");
        }
        fits
    }
}
