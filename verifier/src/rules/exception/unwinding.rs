//! Where funclets unwind to. Pads form a tree; an unwind edge leaves some pads and then enters exactly one.

use llvet_ir::facts::AttrKind;
use llvet_ir::{Feature, InstId, Opcode, Value};
use rustc_hash::FxHashMap;

use super::exits::{CYCLE, Exit, agree, exit_of, exit_through};
use super::funclet::{is_funclet, is_none, parent};
use super::nest::Nest;
use super::{invokes_and_unwinds_to, tangle};
use crate::analysis::Body;
use crate::context::Context;
use crate::rules::intrinsic;

rules! {
    EDGE "funclet.unwind-edge": "A `cleanuppad` or `catchswitch` is reached only by unwind edges.";
    NESTING "funclet.unwind-nesting":
        "An unwind edge leaves any number of pads, and enters exactly one that it was not in.";
}

/// `pads` are those that are in place and have a parent of the right kind.
pub(super) fn check(cx: &Context<'_>, body: &Body<'_>, pads: &[InstId]) {
    if pads.is_empty() {
        return;
    }
    let nest = &Nest::new(cx, body);
    let takes_funclet =
        |pad| cx.operands(pad).iter().skip(1).filter_map(|it| it.value.as_inst()).any(|it| is_funclet(cx, it));
    let is_tree =
        pads.iter().all(|&pad| nest.is_rooted(pad) && !(cx[pad].opcode == Opcode::CleanupPad && takes_funclet(pad)));
    let funclets: Vec<InstId> = pads.iter().copied().filter(|&pad| is_funclet(cx, pad)).collect();
    let exits = if is_tree { exits_agree(cx, body, &funclets) } else { tangle::exits_agree(cx, body, &funclets) };
    for funclet in funclets {
        let switch = parent(cx, funclet).filter(|&parent| cx[parent].opcode == Opcode::CatchSwitch);
        if let Some((&first, switch)) = exits.get(&funclet).zip(switch) {
            agree(cx, body, funclet, first, exit_of(cx, body, switch));
        }
    }
    let mut siblings = FxHashMap::default();
    for &pad in pads {
        let cx = &cx.at(pad);
        let is_entered_well = cx[pad].opcode == Opcode::CatchPad || is_entered_by_unwinding(cx, body, nest, pad);
        let exit = if is_funclet(cx, pad) { exits.get(&pad).copied() } else { Some(exit_of(cx, body, pad)) };
        let target = exit.and_then(|exit| exit.target).filter(|&target| cx[target].opcode != Opcode::LandingPad);
        let sibling = target.filter(|&target| parent(cx, target) == parent(cx, pad));
        // A pad that unwinds to itself is mostly entered by an edge that is at fault, which says more.
        let sibling = sibling.filter(|&sibling| sibling != pad || is_entered_well);
        siblings.extend(sibling.map(|sibling| (pad, sibling)));
    }
    has_no_cycle(cx, pads, |pad| siblings.get(&pad).copied(), "unwinds, through its siblings, back to itself");
}

fn has_no_cycle(cx: &Context<'_>, pads: &[InstId], next: impl Fn(InstId) -> Option<InstId>, problem: &str) {
    let mut reached_from = FxHashMap::default();
    for &start in pads {
        for pad in std::iter::successors(Some(start), |&pad| next(pad).filter(|&next| cx[next].opcode.is_pad())) {
            if let Some(&origin) = reached_from.get(&pad) {
                ensure!(cx, origin != start || pad == start && next(pad).is_none(), CYCLE @ pad, "{} {problem}", pad);
                break;
            }
            reached_from.insert(pad, start);
        }
    }
}

/// Later releases let an `invoke` of an intrinsic that cannot unwind name any pad.
fn never_unwinds(cx: &Context<'_>, edge: InstId) -> bool {
    let Some(call) = cx.call(edge).filter(|_| cx.has(Feature::NonUnwindingInvokes)) else { return false };
    let callee = cx.function_named(cx.strip_casts(call.callee.value)).filter(|&f| cx.has_intrinsic_name(f));
    let may_call = callee.and_then(|callee| cx.intrinsic(callee)).is_some_and(intrinsic::may_become_call);
    callee.is_some() && call.has(AttrKind::NoUnwind) && !may_call
}

fn is_entered_by_unwinding(cx: &Context<'_>, body: &Body<'_>, nest: &Nest<'_>, pad: InstId) -> bool {
    let (block, mut always_is) = (body.block_of(pad), true);
    for edge in body.predecessors(block).iter().filter_map(|&from| cx.terminator(from)) {
        let source = match cx.call(edge) {
            Some(call) if invokes_and_unwinds_to(cx, edge, block) => {
                if never_unwinds(cx, edge) {
                    continue;
                }
                call.bundle("funclet").and_then(|inputs| inputs.first()).map(|token| token.value)
            }
            _ if cx[edge].opcode == Opcode::CatchSwitch => Some(Value::Inst(edge)),
            _ if cx[edge].opcode == Opcode::CleanupRet => cx.operands(edge).first().map(|token| token.value),
            _ => {
                always_is &= passes!(cx, false, EDGE @ edge,
                    "{} starts with a {}, so only an unwind edge can go there", block, cx[pad].opcode);
                continue;
            }
        };
        // A token that is not a pad has been reported at its use.
        if source.is_none_or(|token| is_none(cx, token) || token.as_inst().is_some_and(|inst| cx[inst].opcode.is_pad()))
        {
            always_is &= enters_one_pad(cx, nest, edge, source.and_then(Value::as_inst), pad);
        }
    }
    always_is
}

fn enters_one_pad(cx: &Context<'_>, nest: &Nest<'_>, edge: InstId, source: Option<InstId>, pad: InstId) -> bool {
    let outer = parent(cx, pad);
    let problem = if cx[edge].opcode == Opcode::CleanupRet && source == outer && source.is_some() {
        "is inside the cleanup that this leaves"
    } else if source.is_some_and(|source| nest.encloses(pad, source, outer)) {
        "is the pad that the exception is raised in, or one around it"
    } else if outer.is_none() && source.is_some_and(|source| !nest.is_rooted(source)) {
        "is outside a circle of pads that has no outside"
    } else if outer.is_some_and(|outer| !source.is_some_and(|source| nest.encloses(outer, source, None))) {
        "is within a pad that this is not in"
    } else {
        return true;
    };
    report!(cx, NESTING @ edge, "this {} cannot unwind to {}, which {problem}", cx[edge].opcode, pad)
        .note(pad, "the pad");
    !cx.enforces(NESTING)
}

/// Checks that all ways to unwind out of a funclet agree, and gives one of them for each funclet that has any.
fn exits_agree(cx: &Context<'_>, body: &Body<'_>, funclets: &[InstId]) -> FxHashMap<InstId, Exit> {
    let mut firsts = FxHashMap::default();
    for &source in funclets {
        for exit in body.uses(Value::Inst(source)).iter().filter_map(|used| exit_through(cx, body, source, used.user)) {
            // An exit from a cleanup is also one from each funclet around it, up to where it lands. Once it meets an
            // earlier exit, that one has covered the rest of the way.
            let stays_within = exit.target.and_then(|target| parent(cx, target));
            let around = |&pad: &InstId| {
                let outer = parent(cx, pad).filter(|_| cx[pad].opcode == Opcode::CleanupPad);
                outer.filter(|&outer| is_funclet(cx, outer) && Some(outer) != stays_within)
            };
            for funclet in std::iter::successors(Some(source), around) {
                if let Some(&first) = firsts.get(&funclet) {
                    agree(cx, body, funclet, first, exit);
                    break;
                }
                firsts.insert(funclet, exit);
            }
        }
    }
    firsts
}
