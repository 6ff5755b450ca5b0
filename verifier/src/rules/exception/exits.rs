//! The ways out of a funclet.

use llvet_ir::{InstId, Opcode};

use super::funclet::parent;
use super::unwind_target;
use crate::analysis::Body;
use crate::context::Context;

rules! {
    USE "funclet.use": "The token of a funclet is used only by calls, returns and nested pads.";
    AGREEMENT "funclet.unwind-agreement":
        "All unwind edges out of a funclet go to one place, and for a catch, where its `catchswitch` goes.";
    CYCLE "funclet.cycle": "No cleanup is within itself, and no pads unwind to each other in a circle.";
}

/// An instruction that unwinds, and the pad that it gets to, or nothing for the caller.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    inst: InstId,
    pub(super) target: Option<InstId>,
}

pub(super) fn exit_of(cx: &Context<'_>, body: &Body<'_>, inst: InstId) -> Exit {
    Exit { inst, target: unwind_target(cx, inst).and_then(|block| body.head(block)) }
}

pub(super) fn agree(cx: &Context<'_>, body: &Body<'_>, funclet: InstId, first: Exit, other: Exit) {
    let describe = |exit: Exit| exit.target.map_or("the caller".into(), |pad| message!(cx, "{}", body.block_of(pad)));
    if first.target != other.target {
        report!(cx, AGREEMENT @ other.inst,
            "{} unwinds both to {} and to {}", funclet, describe(first), describe(other))
        .label(format!("this goes to {}", describe(other)))
        .note(first.inst, format!("this goes to {}", describe(first)));
    }
}

/// The way out of a funclet that a user of its token is, if it is one.
pub(super) fn exit_through(cx: &Context<'_>, body: &Body<'_>, funclet: InstId, user: InstId) -> Option<Exit> {
    match cx[user].opcode {
        Opcode::Call | Opcode::CatchRet | Opcode::CleanupPad => None,
        // It has no way to say that it does not unwind, so unwinding to the caller binds nothing.
        Opcode::CatchSwitch if unwind_target(cx, user).is_none() => None,
        Opcode::CleanupRet | Opcode::CatchSwitch | Opcode::Invoke => {
            let leaves = |target: InstId| cx[target].opcode.is_pad() && parent(cx, target) != Some(funclet);
            Some(exit_of(cx, body, user)).filter(|exit| exit.target.is_none_or(leaves))
        }
        opcode => {
            fail!(cx, USE @ user, "this {} cannot use the funclet token {}", opcode, funclet);
            None
        }
    }
}
