//! The locations of instructions.

use llvet_ir::{Feature, InstId, Key, NodeId, NodeKind};

use super::fields;
use crate::analysis::attachments;
use crate::analysis::{Body, Call};
use crate::context::Context;

rules! {
    ATTACHMENT "debug-info.location": "The `!dbg` of an instruction is a `DILocation`.";
    STRAY "debug-info.stray-location": "Only `!dbg`, `!llvm.loop` and named metadata lead to a `DILocation`.";
    WRONG_FUNCTION "debug-info.wrong-subprogram": "A location is in its function's subprogram, or was inlined there.";
    CALL "debug-info.call-location":
        "A call that could be inlined, from one function with debug info to another, has a location.";
    KEY_INSTRUCTIONS "debug-info.key-instructions" with KeyInstructions:
        "A location has an `atomGroup:` only in a subprogram with `keyInstructions:`.";
    CYCLE "debug-info.cycle":
        "No chain of scopes, inlined locations or base types that must be followed runs in a circle.";
}

/// LLVM keeps 61 bits of an `atomGroup:`.
const ATOM_GROUPS: u64 = 1 << 61;

#[inline]
pub(crate) fn instruction_location(cx: &Context<'_>, node: NodeId) {
    if cx[node].kind != NodeKind::Location {
        return fail!(cx, ATTACHMENT @ "!dbg", "the `!dbg` of an instruction must be a DILocation, not {}", node);
    }
    if !cx.number(node, Key::AtomGroup).is_multiple_of(ATOM_GROUPS)
        && let Some(subprogram) = cx.enclosing_subprogram(node)
    {
        let fits = cx.number(subprogram, Key::KeyInstructions) != 0;
        ensure!(cx, fits, KEY_INSTRUCTIONS @ (node, Key::AtomGroup),
            "`atomGroup:` needs `keyInstructions: true` in {}", subprogram);
    }
}

pub(crate) fn stray_location(cx: &Context<'_>, holder: NodeId, location: NodeId) {
    fail!(cx, STRAY @ holder, "{} holds {}, but is reached from metadata that may hold no location", holder, location);
}

#[inline]
pub(crate) fn inlinable_call_has_location(cx: &Context<'_>, body: &Body<'_>, call: &Call<'_>) {
    let Some(callee) = call.function.filter(|_| cx.attachment(cx[call.id].attachments, "dbg").is_none()) else {
        return;
    };
    let can_inline =
        || !cx.has(Feature::InlinableCallsOnly) || !cx[callee].is_declaration() && !cx.is_interposable(callee);
    let is_needed =
        cx.subprogram(body.id).is_some() && cx.attachment(cx[callee].attachments, "dbg").is_some() && can_inline();
    ensure!(
        cx,
        !is_needed,
        CALL,
        "{} and {} both have debug info, so this call needs a `!dbg` location",
        body.id,
        callee
    );
}

pub(super) fn all_belong_to(cx: &Context<'_>, body: &Body<'_>, subprogram: NodeId) {
    // Neighbours mostly share a scope, so remembering the last one spares most of the work.
    let mut last_scope = subprogram;
    for inst in cx.insts_of(body.id) {
        for attachment in attachments::effective(cx, inst) {
            match &cx[attachment.kind] {
                b"dbg" => belongs_to(cx, body, inst, attachment.node, subprogram, &mut last_scope),
                b"llvm.loop" => {
                    let nodes = cx.elements(attachment.node).into_iter().skip(1).filter_map(|hint| hint.as_node());
                    nodes.for_each(|node| belongs_to(cx, body, inst, node, subprogram, &mut last_scope));
                }
                _ => {}
            }
        }
    }
}

#[inline]
fn belongs_to(
    cx: &Context<'_>,
    body: &Body<'_>,
    inst: InstId,
    location: NodeId,
    subprogram: NodeId,
    last_scope: &mut NodeId,
) {
    let is_location = |node: NodeId| cx[node].kind == NodeKind::Location;
    if !is_location(location) {
        return;
    }
    let outermost = cx.chain_end(location, Key::InlinedAt, is_location);
    let Some(outermost) = outermost else {
        return fail!(cx, CYCLE @ location, "the `inlinedAt:` of {} runs in a circle", location);
    };
    let scope = cx.link(outermost, Key::Scope);
    let Some(scope) = scope.as_node().filter(|node| node != last_scope && fields::is_local_scope(cx, scope)) else {
        return;
    };
    *last_scope = scope;
    if let Some(other) = cx.enclosing_subprogram(outermost).filter(|&other| other != subprogram) {
        let cx = &cx.at(inst);
        report!(cx, WRONG_FUNCTION @ "!dbg",
            "this location is in {}, but {} is described by {}", other, body.id, subprogram)
        .note((outermost, Key::Scope), "the scope that leads there");
    }
}
