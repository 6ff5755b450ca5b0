//! Exception handling: landing pads, and what all pads have in common.

mod exits;
mod funclet;
mod nest;
mod tangle;
mod unwinding;

use llvet_ir::{BlockId, Flags, InstId, Opcode, Type, TypeId, Value};

use super::cfg;
use crate::Rule;
use crate::analysis::Body;
use crate::context::Context;

pub(super) const FILES: &[&[Rule]] = &[RULES, exits::RULES, funclet::RULES, unwinding::RULES];

rules! {
    PERSONALITY "eh.personality": "A function that handles exceptions has a personality.";
    PAD_POSITION "eh.pad-position": "A pad is the first instruction after the PHIs of a block other than the entry.";
    UNWIND_TARGET "eh.unwind-target": "An unwind edge leads to a pad, and from a funclet, not to a `landingpad`.";
    LANDING_PAD_EDGE "eh.landingpad-edge": "A `landingpad` is reached only by the unwind edge of an `invoke`.";
    CLAUSES "eh.clauses":
        "A `landingpad` is a cleanup or has clauses: constant pointers to catch, and constant arrays to filter.";
    EXCEPTION_TYPE "eh.exception-type": "Every `landingpad` and `resume` of a function has the same type.";
}

pub(super) fn check_body(cx: &Context<'_>, body: &Body<'_>) {
    let mut first_exception = None;
    let mut funclets = Vec::new();
    for inst in cx.insts_of(body.id) {
        let opcode = cx[inst].opcode;
        if !(opcode.is_pad()
            || matches!(opcode, Opcode::Invoke | Opcode::Resume | Opcode::CatchRet | Opcode::CleanupRet))
        {
            continue;
        }
        let cx = &cx.at(inst);
        if opcode.is_pad() || opcode == Opcode::Resume {
            ensure!(
                cx,
                body.function.personality.is_some(),
                PERSONALITY,
                "{} needs {} to have a `personality`",
                opcode,
                body.id
            );
        }
        let is_in_place = !opcode.is_pad() || pad_heads_its_block(cx, body, inst);
        unwinds_to_pad(cx, inst);
        match opcode {
            Opcode::LandingPad => {
                has_clauses(cx, inst);
                has_the_exception_type(cx, body, inst, cx[inst].ty, &mut first_exception);
                if is_in_place {
                    is_reached_by_unwinding(cx, body, inst);
                }
            }
            Opcode::Resume => cx
                .operands(inst)
                .iter()
                .for_each(|o| has_the_exception_type(cx, body, inst, o.ty, &mut first_exception)),
            Opcode::Invoke => {}
            _ if funclet::check(cx, body, inst) && is_in_place && opcode.is_pad() => funclets.push(inst),
            _ => {}
        }
    }
    unwinding::check(cx, body, &funclets);
}

fn pad_heads_its_block(cx: &Context<'_>, body: &Body<'_>, pad: InstId) -> bool {
    let (block, opcode) = (body.block_of(pad), cx[pad].opcode);
    let is_past_entry = passes!(cx, block != body.entry(), PAD_POSITION, "a {} cannot be in the entry block", opcode);
    let Some(head) = body.head(block).filter(|&head| head != pad) else { return is_past_entry };
    report!(cx, PAD_POSITION, "a {} must come first in {}, after any PHIs", opcode, block)
        .note(head, "this comes before it");
    !cx.enforces(PAD_POSITION)
}

/// The block that a terminator unwinds to, if it has one.
fn unwind_target(cx: &Context<'_>, inst: InstId) -> Option<BlockId> {
    let operands = cx.operands(inst);
    let has_one = match cx[inst].opcode {
        Opcode::Invoke => true,
        Opcode::CleanupRet => operands.len() > 1,
        _ => cx[inst].flags.contains(Flags::UNWINDS),
    };
    operands.last().filter(|_| has_one)?.value.as_block()
}

fn unwinds_to_pad(cx: &Context<'_>, inst: InstId) {
    let opcode = cx[inst].opcode;
    if matches!(opcode, Opcode::CatchSwitch | Opcode::CatchRet | Opcode::CleanupRet) {
        cfg::are_blocks(cx, cx.operands(inst).iter().skip(1));
    }
    let Some(target) = unwind_target(cx, inst) else { return };
    // A pad that is not first in its block has been reported as that.
    let pad = cx[target].insts.iter().map(|&inst| cx[inst].opcode).find(|opcode| opcode.is_pad());
    let place = Value::Block(target);
    match pad {
        None => report!(cx, UNWIND_TARGET @ place,
            "this {} unwinds to {}, which does not start with a pad", opcode, target),
        Some(Opcode::LandingPad) if opcode != Opcode::Invoke => {
            report!(cx, UNWIND_TARGET @ place,
                "a {} cannot unwind to {}, which starts with a `landingpad`", opcode, target)
        }
        Some(_) => return,
    }
    .note(target, "the block starts here");
}

/// Whether `inst` is an `invoke` that gets to `block` only by unwinding.
fn invokes_and_unwinds_to(cx: &Context<'_>, inst: InstId, block: BlockId) -> bool {
    let targets = cx.call_site(inst).filter(|_| cx[inst].opcode == Opcode::Invoke).map(|call| call.destinations);
    matches!(targets, Some([normal, unwind]) if unwind.value == Value::Block(block) && normal.value != unwind.value)
}

fn is_reached_by_unwinding(cx: &Context<'_>, body: &Body<'_>, pad: InstId) {
    let block = body.block_of(pad);
    for branch in body.predecessors(block).iter().filter_map(|&from| cx.terminator(from)) {
        // A funclet that unwinds here has been reported as that.
        let is_reported = cx[branch].opcode != Opcode::Invoke && unwind_target(cx, branch) == Some(block);
        if !invokes_and_unwinds_to(cx, branch, block) && !is_reported {
            report!(cx, LANDING_PAD_EDGE @ branch,
                "{} starts with a `landingpad`, so only an unwinding `invoke` can go there", block)
            .note(pad, "the `landingpad`");
        }
    }
}

fn has_clauses(cx: &Context<'_>, pad: InstId) {
    let clauses = cx.operands(pad);
    let fits = !clauses.is_empty() || cx[pad].flags.contains(Flags::CLEANUP);
    ensure!(cx, fits, CLAUSES, "a `landingpad` needs `cleanup`, a `catch` or a `filter`");
    for &clause in clauses {
        let (fits, wanted) = match cx[clause.ty] {
            Type::Array { .. } => {
                let is_listed = cx.is_aggregate_constant(clause.value)
                    && !cx.as_constant(clause.value).is_some_and(|list| cx.is_plain_data(list));
                (is_listed || cx.is_zero(clause.value), "`filter` takes a constant array of pointers")
            }
            _ => (cx.is_pointer(clause.ty), "`catch` takes a constant pointer"),
        };
        assume!(cx, !fits || cx.is_constant(clause.value), CLAUSES @ clause,
            "{wanted}, not the {} {}", clause.ty, clause);
        ensure!(cx, fits, CLAUSES @ clause, "{wanted}, not the {} {}", clause.ty, clause);
    }
}

fn has_the_exception_type(
    cx: &Context<'_>,
    body: &Body<'_>,
    inst: InstId,
    ty: TypeId,
    first: &mut Option<(InstId, TypeId)>,
) {
    let &mut (earlier, expected) = first.get_or_insert((inst, ty));
    if ty != expected {
        report!(
            cx,
            EXCEPTION_TYPE,
            "the exceptions of {} are {}, but this {} has {}",
            body.id,
            expected,
            cx[inst].opcode,
            ty
        )
        .note(earlier, "their type is set here");
    }
}
