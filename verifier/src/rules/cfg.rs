//! Blocks and the branches between them.

use llvet_ir::{ConstantKind, InstId, Opcode, Operand, TypeId, Value};
use rustc_hash::FxHashSet;

use crate::analysis::Body;
use crate::context::Context;

rules! {
    TERMINATOR "cfg.terminator": "Every block ends in a terminator, and holds no other.";
    ENTRY_PREDECESSOR "cfg.entry-predecessor": "Nothing branches to the entry block.";
    ENTRY_ADDRESS "cfg.entry-address": "The address of the entry block is not taken.";
    TARGET "cfg.target":
        "The target of a branch is a block, and no label that is used otherwise adds an edge that matters.";
    CONDITION "cfg.condition": "`br` tests an `i1`, `switch` an integer, and `indirectbr` jumps to a pointer.";
    RETURN_TYPE "cfg.return-type": "`ret` gives a value of the function's result type.";
    CASE_VALUE "cfg.case-value": "A case of a `switch` is an integer constant of the type tested.";
    REPEATED_CASE "cfg.repeated-case": "No two cases of a `switch` have the same value.";
}

pub(super) fn blocks_end_in_terminators(cx: &Context<'_>, body: &Body<'_>) -> bool {
    let mut all_do = true;
    for &block in &body.function.blocks {
        let Some((&last, rest)) = cx[block].insts.split_last() else {
            fail!(cx, TERMINATOR @ block, "{} is empty; a block ends in a terminator such as `br` or `ret`", block);
            all_do = false;
            continue;
        };
        if !cx[last].opcode.is_terminator() {
            report!(cx, TERMINATOR @ last, "{} does not end in a terminator such as `br` or `ret`", block)
                .label("control cannot fall through from here")
                .note(block, "the block starts here");
        } else if let Some(&early) = rest.iter().find(|&&inst| cx[inst].opcode.is_terminator()) {
            fail!(cx, TERMINATOR @ early, "{} goes on after this {}", block, cx[early].opcode);
        } else {
            continue;
        }
        all_do = false;
    }
    all_do || !cx.enforces(TERMINATOR)
}

pub(super) fn entry_has_no_predecessors(cx: &Context<'_>, body: &Body<'_>) {
    let entry = body.entry();
    for branch in body.predecessors(entry).iter().filter_map(|&from| cx.terminator(from)) {
        let cx = &cx.at(branch);
        fail!(cx, ENTRY_PREDECESSOR @ Value::Block(entry), "{} is the entry block, so nothing may branch to it", entry);
    }
}

pub(super) fn entry_addresses_are_not_taken(cx: &Context<'_>) {
    let entry_of = |value| match cx.as_constant(value)?.kind {
        ConstantKind::BlockAddress(function, block) => {
            (cx.blocks_of(function).first() == Some(&block)).then_some(function)
        }
        _ => None,
    };
    if cx.constant_ids().any(|id| entry_of(Value::Constant(id)).is_some()) {
        cx.for_each_real_use(true, |cx, operand| {
            if let Some(function) = entry_of(operand.value) {
                fail!(cx, ENTRY_ADDRESS @ operand, "the entry block of {} cannot have its address taken", function);
            }
        });
    }
}

pub(super) fn check_branch(cx: &Context<'_>, body: &Body<'_>, inst: InstId) {
    let (opcode, operands) = (cx[inst].opcode, cx.operands(inst));
    let tests = |operand: &Operand, fits: bool, wanted: &str| {
        ensure!(cx, fits, CONDITION @ *operand, "{} takes {wanted}, but {} is {}", opcode, *operand, operand.ty);
    };
    match (opcode, operands) {
        (Opcode::Ret, _) => returns_result_type(cx, body, operands.first().map_or(TypeId::VOID, |operand| operand.ty)),
        (Opcode::Br, [condition, targets @ ..]) if !targets.is_empty() => {
            tests(condition, condition.ty == TypeId::I1, "an `i1`");
            are_blocks(cx, targets);
        }
        (Opcode::IndirectBr, [address, targets @ ..]) => {
            tests(address, cx.is_pointer(address.ty), "a pointer");
            are_blocks(cx, targets);
        }
        (Opcode::Switch, [condition, rest @ ..]) => {
            assume!(cx, cx.is_int(condition.ty), CONDITION @ *condition,
                "{} takes an integer, but {} is {}", opcode, *condition, condition.ty);
            are_blocks(cx, rest.iter().step_by(2));
            cases_are_distinct_constants(cx, *condition, rest.iter().skip(1).step_by(2));
        }
        _ => are_blocks(cx, operands),
    }
}

#[inline]
pub(super) fn are_blocks<'a>(cx: &Context<'_>, targets: impl IntoIterator<Item = &'a Operand>) {
    for &target in targets {
        // A `label` that is some other local value has been reported as a use at the wrong type.
        let is_reported = target.ty == TypeId::LABEL && cx.type_of(target.value) != TypeId::LABEL;
        ensure!(cx, target.value.as_block().is_some() || is_reported, TARGET @ target, "{} is not a block", target);
    }
}

fn returns_result_type(cx: &Context<'_>, body: &Body<'_>, ty: TypeId) {
    if let Some(result) = body.own_signature().map(|signature| signature.result).filter(|&result| result != ty) {
        report!(cx, RETURN_TYPE, "{} returns {}, but this `ret` gives {}", body.id, result, ty)
            .note(body.id, "declared here");
    }
}

fn cases_are_distinct_constants<'a>(cx: &Context<'_>, condition: Operand, cases: impl Iterator<Item = &'a Operand>) {
    let mut seen = FxHashSet::default();
    for &case in cases {
        ensure!(cx, cx.as_int(case.value).is_some(), CASE_VALUE @ case, "the case {} is not an integer constant", case);
        let fits = case.ty == condition.ty || !cx.is_int(condition.ty) || !cx.is_int(case.ty);
        ensure!(cx, fits, CASE_VALUE @ case, "the case {} is {}, but {} is {}", case, case.ty, condition, condition.ty);
        ensure!(cx, seen.insert(case.value), REPEATED_CASE @ case, "this `switch` has two cases for {}", case);
    }
}
