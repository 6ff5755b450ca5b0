//! Where funclets unwind to. Pads form a tree; an unwind edge leaves some pads and then enters exactly one.

use llvet_ir::facts::AttrKind;
use llvet_ir::{InstId, Opcode, Value, Version};
use rustc_hash::FxHashMap;

use super::funclet::{is_funclet, is_none, parent};
use super::nest::Nest;
use super::tangle;
use super::{invokes_and_unwinds_to, unwind_target};
use crate::analysis::Body;
use crate::rules::intrinsic;

rules! {
    EDGE "funclet.unwind-edge": "A `cleanuppad` or `catchswitch` is reached only by unwind edges.";
    NESTING "funclet.unwind-nesting":
        "An unwind edge leaves any number of pads, and enters exactly one that it was not in.";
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

/// `pads` are those that are in place and have a parent of the right kind.
pub(super) fn check(body: &Body<'_>, pads: &[InstId]) {
    if pads.is_empty() {
        return;
    }
    let nest = &Nest::new(body);
    let takes_funclet =
        |pad| body.operands(pad).iter().skip(1).filter_map(|it| it.value.as_inst()).any(|it| is_funclet(body, it));
    let is_tree =
        pads.iter().all(|&pad| nest.is_rooted(pad) && !(body[pad].opcode == Opcode::CleanupPad && takes_funclet(pad)));
    let funclets: Vec<InstId> = pads.iter().copied().filter(|&pad| is_funclet(body, pad)).collect();
    let exits = if is_tree { exits_agree(body, &funclets) } else { tangle::exits_agree(body, &funclets) };
    for funclet in funclets {
        let switch = parent(body, funclet).filter(|&parent| body[parent].opcode == Opcode::CatchSwitch);
        if let Some((&first, switch)) = exits.get(&funclet).zip(switch) {
            agree(body, funclet, first, exit_of(body, switch));
        }
    }
    let (mut siblings, reported) = (FxHashMap::default(), body.diagnostics.borrow().len());
    for &pad in pads {
        body.at.set(body[pad].at);
        if body[pad].opcode != Opcode::CatchPad {
            is_entered_by_unwinding(body, nest, pad);
        }
        let exit = if is_funclet(body, pad) { exits.get(&pad).copied() } else { Some(exit_of(body, pad)) };
        let target = exit.and_then(|exit| exit.target).filter(|&target| body[target].opcode != Opcode::LandingPad);
        let sibling = target.filter(|&target| parent(body, target) == parent(body, pad));
        siblings.extend(sibling.map(|sibling| (pad, sibling)));
    }
    // A pad that unwinds to itself has mostly been reported as that.
    let is_sound = body.diagnostics.borrow().len() == reported;
    siblings.retain(|pad, sibling| is_sound || pad != sibling);
    has_no_cycle(body, pads, |pad| siblings.get(&pad).copied(), "unwinds, through its siblings, back to itself");
}

fn has_no_cycle(body: &Body<'_>, pads: &[InstId], next: impl Fn(InstId) -> Option<InstId>, problem: &str) {
    let mut reached_from = FxHashMap::default();
    for &start in pads {
        for pad in std::iter::successors(Some(start), |&pad| next(pad).filter(|&next| body[next].opcode.is_pad())) {
            if let Some(&origin) = reached_from.get(&pad) {
                ensure!(body, origin != start || pad == start && next(pad).is_none(), CYCLE @ pad, "{} {problem}", pad);
                break;
            }
            reached_from.insert(pad, start);
        }
    }
}

fn exit_of(body: &Body<'_>, inst: InstId) -> Exit {
    Exit { inst, target: unwind_target(body, inst).and_then(|block| body.head(block)) }
}

/// LLVM 22 lets an `invoke` of an intrinsic that cannot unwind name any pad.
fn never_unwinds(body: &Body<'_>, edge: InstId) -> bool {
    let Some(call) = body.call(edge).filter(|_| body.since(Version::V22)) else { return false };
    let callee = body.function_named(body.strip_casts(call.callee.value)).filter(|&f| body.has_intrinsic_name(f));
    let may_call = callee.and_then(|callee| body.intrinsic(callee)).is_some_and(intrinsic::may_become_call);
    callee.is_some() && call.has(AttrKind::NoUnwind) && !may_call
}

fn is_entered_by_unwinding(body: &Body<'_>, nest: &Nest<'_>, pad: InstId) {
    let block = body.block_of(pad);
    for edge in body.predecessors(block).iter().filter_map(|&from| body.terminator(from)) {
        let source = match body.call(edge) {
            Some(call) if invokes_and_unwinds_to(body, edge, block) => {
                if never_unwinds(body, edge) {
                    continue;
                }
                call.bundle("funclet").and_then(|inputs| inputs.first()).map(|token| token.value)
            }
            _ if body[edge].opcode == Opcode::CatchSwitch => Some(Value::Inst(edge)),
            _ if body[edge].opcode == Opcode::CleanupRet => body.operands(edge).first().map(|token| token.value),
            _ => {
                fail!(body, EDGE @ edge,
                    "{} starts with a {}, so only an unwind edge can go there", block, body[pad].opcode);
                continue;
            }
        };
        // A token that is not a pad has been reported at its use.
        if source
            .is_none_or(|token| is_none(body, token) || token.as_inst().is_some_and(|inst| body[inst].opcode.is_pad()))
        {
            enters_one_pad(body, nest, edge, source.and_then(Value::as_inst), pad);
        }
    }
}

fn enters_one_pad(body: &Body<'_>, nest: &Nest<'_>, edge: InstId, source: Option<InstId>, pad: InstId) {
    let outer = parent(body, pad);
    let problem = if body[edge].opcode == Opcode::CleanupRet && source == outer && source.is_some() {
        "is inside the cleanup that this leaves"
    } else if source.is_some_and(|source| nest.encloses(pad, source, outer)) {
        "is the pad that the exception is raised in, or one around it"
    } else if outer.is_none() && source.is_some_and(|source| !nest.is_rooted(source)) {
        "is outside a circle of pads that has no outside"
    } else if outer.is_some_and(|outer| !source.is_some_and(|source| nest.encloses(outer, source, None))) {
        "is within a pad that this is not in"
    } else {
        return;
    };
    fail!(body, NESTING @ edge, "this {} cannot unwind to {}, which {problem}", body[edge].opcode, pad)
        .note(pad, "the pad");
}

/// Checks that all ways to unwind out of a funclet agree, and gives one of them for each funclet that has any.
fn exits_agree(body: &Body<'_>, funclets: &[InstId]) -> FxHashMap<InstId, Exit> {
    let mut firsts = FxHashMap::default();
    for &source in funclets {
        for exit in body.uses(Value::Inst(source)).iter().filter_map(|used| exit_through(body, source, used.user)) {
            // An exit from a cleanup is also one from each funclet around it, up to where it lands. Once it meets an
            // earlier exit, that one has covered the rest of the way.
            let stays_within = exit.target.and_then(|target| parent(body, target));
            let around = |&pad: &InstId| {
                let outer = parent(body, pad).filter(|_| body[pad].opcode == Opcode::CleanupPad);
                outer.filter(|&outer| is_funclet(body, outer) && Some(outer) != stays_within)
            };
            for funclet in std::iter::successors(Some(source), around) {
                if let Some(&first) = firsts.get(&funclet) {
                    agree(body, funclet, first, exit);
                    break;
                }
                firsts.insert(funclet, exit);
            }
        }
    }
    firsts
}

pub(super) fn agree(body: &Body<'_>, funclet: InstId, first: Exit, other: Exit) {
    let describe = |exit: Exit| exit.target.map_or("the caller".into(), |pad| message!(body, "{}", body.block_of(pad)));
    if first.target != other.target {
        fail!(body, AGREEMENT @ other.inst,
            "{} unwinds both to {} and to {}", funclet, describe(first), describe(other))
        .label(format!("this goes to {}", describe(other)))
        .note(first.inst, format!("this goes to {}", describe(first)));
    }
}

/// The way out of a funclet that a user of its token is, if it is one.
pub(super) fn exit_through(body: &Body<'_>, funclet: InstId, user: InstId) -> Option<Exit> {
    match body[user].opcode {
        Opcode::Call | Opcode::CatchRet | Opcode::CleanupPad => None,
        // It has no way to say that it does not unwind, so unwinding to the caller binds nothing.
        Opcode::CatchSwitch if unwind_target(body, user).is_none() => None,
        Opcode::CleanupRet | Opcode::CatchSwitch | Opcode::Invoke => {
            let leaves = |target: InstId| body[target].opcode.is_pad() && parent(body, target) != Some(funclet);
            Some(exit_of(body, user)).filter(|exit| exit.target.is_none_or(leaves))
        }
        opcode => bail!(body, USE @ user, "this {} cannot use the funclet token {}", opcode, funclet),
    }
}
