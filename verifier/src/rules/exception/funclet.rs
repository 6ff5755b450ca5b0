//! How funclets nest: `catchswitch`, `catchpad`, `cleanuppad`, and the returns from them.

use llvet_ir::{ConstantKind, Flags, InstId, Opcode, Value};

use super::unwind_target;
use crate::analysis::Body;
use crate::context::Context;

rules! {
    PARENT "funclet.parent": "A `catchpad` is within a `catchswitch`, and other pads within a funclet or `none`.";
    RETURN "funclet.return": "`catchret` leaves a `catchpad`, and `cleanupret` a `cleanuppad`.";
    HANDLERS "funclet.handlers": "A `catchswitch` has handlers, and each starts with a `catchpad`.";
    CATCH_EDGE "funclet.catch-edge": "A `catchpad` is reached only as a handler of its own `catchswitch`.";
}

/// The pad that a pad is within. Nothing stands for `none`, and for what is no pad at all.
pub(super) fn parent(cx: &Context<'_>, pad: InstId) -> Option<InstId> {
    cx.operands(pad).first()?.value.as_inst().filter(|_| cx[pad].opcode != Opcode::LandingPad)
}

pub(super) fn is_funclet(cx: &Context<'_>, inst: InstId) -> bool {
    matches!(cx[inst].opcode, Opcode::CatchPad | Opcode::CleanupPad)
}

pub(super) fn is_none(cx: &Context<'_>, token: Value) -> bool {
    cx.as_constant(token).is_some_and(|constant| constant.kind == ConstantKind::None)
}

/// Says whether the instruction is tied to its pad as it should be.
pub(super) fn check(cx: &Context<'_>, body: &Body<'_>, inst: InstId) -> bool {
    let opcode = cx[inst].opcode;
    let Some(&token) = cx.operands(inst).first() else { return true };
    let (rule, wanted) = match opcode {
        Opcode::CatchRet => (RETURN, Opcode::CatchPad),
        Opcode::CleanupRet => (RETURN, Opcode::CleanupPad),
        Opcode::CatchPad => (PARENT, Opcode::CatchSwitch),
        _ => {
            let fits = is_none(cx, token.value) || token.value.as_inst().is_some_and(|parent| is_funclet(cx, parent));
            let has_parent = passes!(cx, fits, PARENT @ token,
                "a {} is within `none`, a `catchpad` or a `cleanuppad`, and {} is neither", opcode, token);
            return (opcode != Opcode::CatchSwitch || handlers_are_catch_pads(cx, inst)) && has_parent;
        }
    };
    let Some(source) = cx.defined_by(token.value, wanted) else {
        return passes!(cx, false, rule @ token, "this {} needs a {}, and {} is not one", opcode, wanted, token);
    };
    opcode != Opcode::CatchPad || is_reached_from_its_switch(cx, body, inst, source)
}

fn handlers_are_catch_pads(cx: &Context<'_>, switch: InstId) -> bool {
    let operands = cx.operands(switch);
    let end = operands.len() - usize::from(cx[switch].flags.contains(Flags::UNWINDS));
    let handlers = operands.get(1..end).unwrap_or_default();
    let mut all_are = passes!(cx, !handlers.is_empty(), HANDLERS, "a `catchswitch` needs at least one handler");
    for (&handler, block) in handlers.iter().filter_map(|handler| Some((handler, handler.value.as_block()?))) {
        // A `catchpad` that is not first in its block has been reported as that.
        let fits = cx[block].insts.iter().any(|&inst| cx[inst].opcode == Opcode::CatchPad);
        all_are &= passes!(cx, fits, HANDLERS @ handler, "the handler {} does not start with a `catchpad`", handler);
    }
    all_are
}

fn is_reached_from_its_switch(cx: &Context<'_>, body: &Body<'_>, pad: InstId, switch: InstId) -> bool {
    let block = body.block_of(pad);
    let has_no_other_edge = match body.predecessors(block).iter().find(|&&from| from != body.block_of(switch)) {
        Some(&from) => {
            passes!(cx, false, CATCH_EDGE, "{} is a handler of {}, so {} cannot branch to it", block, switch, from)
        }
        None => true,
    };
    let fits = unwind_target(cx, switch) != Some(block);
    passes!(cx, fits, CATCH_EDGE @ switch, "{} cannot unwind to {}, which is its own handler", switch, block)
        && has_no_other_edge
}
