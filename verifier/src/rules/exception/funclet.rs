//! How funclets nest: `catchswitch`, `catchpad`, `cleanuppad`, and the returns from them.

use llvet_ir::{ConstantKind, Flags, InstId, Opcode, Value};

use super::unwind_target;
use crate::analysis::Body;

rules! {
    PARENT "funclet.parent": "A `catchpad` is within a `catchswitch`, and other pads within a funclet or `none`.";
    RETURN "funclet.return": "`catchret` leaves a `catchpad`, and `cleanupret` a `cleanuppad`.";
    HANDLERS "funclet.handlers": "A `catchswitch` has handlers, and each starts with a `catchpad`.";
    CATCH_EDGE "funclet.catch-edge": "A `catchpad` is reached only as a handler of its own `catchswitch`.";
}

/// The pad that a pad is within. Nothing stands for `none`, and for what is no pad at all.
pub(super) fn parent(body: &Body<'_>, pad: InstId) -> Option<InstId> {
    body.operands(pad).first()?.value.as_inst().filter(|_| body[pad].opcode != Opcode::LandingPad)
}

pub(super) fn is_funclet(body: &Body<'_>, inst: InstId) -> bool {
    matches!(body[inst].opcode, Opcode::CatchPad | Opcode::CleanupPad)
}

pub(super) fn is_none(body: &Body<'_>, token: Value) -> bool {
    body.as_constant(token).is_some_and(|constant| constant.kind == ConstantKind::None)
}

pub(super) fn check(body: &Body<'_>, inst: InstId) {
    let opcode = body[inst].opcode;
    let Some(&token) = body.operands(inst).first() else { return };
    let (rule, wanted) = match opcode {
        Opcode::CatchRet => (RETURN, Opcode::CatchPad),
        Opcode::CleanupRet => (RETURN, Opcode::CleanupPad),
        Opcode::CatchPad => (PARENT, Opcode::CatchSwitch),
        _ => {
            let fits =
                is_none(body, token.value) || token.value.as_inst().is_some_and(|parent| is_funclet(body, parent));
            ensure!(body, fits, PARENT @ token,
                "a {} is within `none`, a `catchpad` or a `cleanuppad`, and {} is neither", opcode, token);
            if opcode == Opcode::CatchSwitch {
                handlers_are_catch_pads(body, inst);
            }
            return;
        }
    };
    let source = need!(body, body.defined_by(token.value, wanted), rule @ token,
        "this {} needs a {}, and {} is not one", opcode, wanted, token);
    if opcode == Opcode::CatchPad {
        is_reached_from_its_switch(body, inst, source);
    }
}

fn handlers_are_catch_pads(body: &Body<'_>, switch: InstId) {
    let operands = body.operands(switch);
    let end = operands.len() - usize::from(body[switch].flags.contains(Flags::UNWINDS));
    let handlers = operands.get(1..end).unwrap_or_default();
    ensure!(body, !handlers.is_empty(), HANDLERS, "a `catchswitch` needs at least one handler");
    for (&handler, block) in handlers.iter().filter_map(|handler| Some((handler, handler.value.as_block()?))) {
        // A `catchpad` that is not first in its block has been reported as that.
        let fits = body[block].insts.iter().any(|&inst| body[inst].opcode == Opcode::CatchPad);
        ensure!(body, fits, HANDLERS @ handler, "the handler {} does not start with a `catchpad`", handler);
    }
}

fn is_reached_from_its_switch(body: &Body<'_>, pad: InstId, switch: InstId) {
    let block = body.block_of(pad);
    if let Some(&from) = body.predecessors(block).iter().find(|&&from| from != body.block_of(switch)) {
        fail!(body, CATCH_EDGE, "{} is a handler of {}, so {} cannot branch to it", block, switch, from);
    }
    let fits = unwind_target(body, switch) != Some(block);
    ensure!(body, fits, CATCH_EDGE @ switch, "{} cannot unwind to {}, which is its own handler", switch, block);
}
