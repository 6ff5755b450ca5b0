//! Instructions whose behaviour or result is undefined for certain. Compilers guard such code with a condition that
//! is never true, so only the blocks that run whenever the function does are looked at.

use llvet_ir::facts::AttrKind;
use llvet_ir::{ConstantKind, Flags, GlobalId, InstId, Opcode, Operand, Value};
use rustc_hash::FxHashSet;

use super::accesses;
use crate::analysis::Call;
use crate::context::Context;

rules! {
    DIVISION "undefined.division" strict "'udiv' Instruction": "A divisor is neither zero nor `undef` nor `poison`.";
    SHIFT "undefined.shift" strict "'shl' Instruction": "A shift is by fewer bits than its operand has.";
    LANE "undefined.lane" strict "'extractelement' Instruction": "The index of a lane is inside a fixed vector.";
    CONDITION "undefined.condition" strict "'br' Instruction":
        "A branch or a `switch` does not depend on `undef` or `poison`.";
    INDIRECT_BRANCH "undefined.indirect-branch" strict "'indirectbr' Instruction":
        "An `indirectbr` has a destination, and jumps to the address of a block.";
    NORETURN "undefined.noreturn" strict "Function Attributes": "A `noreturn` function does not return.";
    NOUNDEF "undefined.noundef" strict "Parameter Attributes":
        "What is passed or returned as `noundef` is neither `undef` nor `poison`.";
    TAIL_CALL "undefined.tail-call" strict "'call' Instruction":
        "A `tail` call is not given an `alloca` of its caller to access.";
}

pub(super) fn check_function(cx: &Context<'_>, function: GlobalId) {
    let (mut next, mut seen) = (cx.blocks_of(function).first().copied(), FxHashSet::default());
    while let Some(block) = next.filter(|&block| seen.insert(block)) {
        cx[block].insts.iter().for_each(|&inst| check(&cx.at(inst), function, inst));
        let mut successors = cx.successors(block);
        next = successors.next().filter(|_| successors.next().is_none());
    }
}

fn check(cx: &Context<'_>, function: GlobalId, inst: InstId) {
    use Opcode::*;
    accesses::check(cx, function, inst);
    match (cx[inst].opcode, cx.operands(inst)) {
        (UDiv | SDiv | URem | SRem, &[_, divisor]) => {
            let is_zero = |lane: Value| cx.is_zero(lane) || cx.is_undef(lane);
            ensure!(cx, !lanes(cx, divisor).any(is_zero), DIVISION @ divisor, "dividing by {} is undefined", divisor);
        }
        (Shl | LShr | AShr, &[shifted, count]) => {
            let width = cx.scalar_bits(shifted.ty);
            let is_too_far = |lane| cx.as_int(lane).is_some() && cx.as_unsigned(lane).is_none_or(|bits| bits >= width);
            // Vector code may shift the lanes that it does not use by anything.
            ensure!(cx, !lanes(cx, count).all(is_too_far), SHIFT @ count,
                "shifting {width} bits by {} gives poison", count);
        }
        (ExtractElement, &[vector, index]) | (InsertElement, &[vector, _, index]) => lane_is_inside(cx, vector, index),
        (Br, &[condition, _, _]) | (Switch, &[condition, ..]) => {
            ensure!(cx, !cx.is_undef(condition.value), CONDITION @ condition,
                "branching on {} is undefined", condition);
        }
        (IndirectBr, &[address, ref destinations @ ..]) => {
            let target = cx.strip_casts(address.value);
            let may_be_block = !(cx.is_zero(target) || cx.is_undef(target) || target.as_global().is_some());
            ensure!(cx, may_be_block, INDIRECT_BRANCH @ address, "{} is not the address of a block", address);
            ensure!(cx, !destinations.is_empty(), INDIRECT_BRANCH, "this `indirectbr` has nowhere to go");
        }
        (Ret, returned) => may_return(cx, function, returned.first().copied()),
        _ => cx.call(inst).into_iter().for_each(|call| arguments(cx, &call)),
    }
}

/// The lanes of a vector that is written out, or else the value itself.
fn lanes<'a>(cx: &Context<'a>, operand: Operand) -> impl Iterator<Item = Value> + 'a {
    let parts = match cx.module.as_constant(operand.value).map(|constant| &constant.kind) {
        Some(kind @ (ConstantKind::Aggregate(..) | ConstantKind::Splat(_))) => kind.operands(),
        _ => &[],
    };
    parts.iter().map(|part| part.value).chain(parts.is_empty().then_some(operand.value))
}

fn lane_is_inside(cx: &Context<'_>, vector: Operand, index: Operand) {
    let Some(lanes) = cx.lanes(vector.ty).filter(|lanes| !lanes.scalable && cx.as_int(index.value).is_some()) else {
        return;
    };
    ensure!(cx, cx.as_unsigned(index.value).is_some_and(|index| index < lanes.count.into()), LANE @ index,
        "{} has no lane {}, so this gives poison", vector.ty, index);
}

fn may_return(cx: &Context<'_>, id: GlobalId, returned: Option<Operand>) {
    let Some(attributes) = cx[id].as_function().map(|function| function.attributes) else { return };
    ensure!(
        cx,
        !cx.has_attribute(attributes.function, AttrKind::NoReturn),
        NORETURN,
        "{} is `noreturn`, and returns here",
        id
    );
    if let Some(value) = returned.filter(|_| cx.has_attribute(attributes.result, AttrKind::NoUndef)) {
        ensure!(cx, !cx.is_undef(value.value), NOUNDEF @ value, "the result of {} is `noundef`, not {}", id, value);
    }
}

fn arguments(cx: &Context<'_>, call: &Call<'_>) {
    let may_access = call.memory_effects() != llvet_ir::MemoryEffects::uniform(llvet_ir::ModRef::None);
    let is_tail = cx[call.id].flags.intersects(Flags::TAIL | Flags::MUSTTAIL) && may_access;
    for (index, &argument) in call.arguments.iter().enumerate() {
        ensure!(cx, !(call.argument_has(index, AttrKind::NoUndef) && cx.is_undef(argument.value)), NOUNDEF @ argument,
            "argument {} is `noundef`, not {}", index + 1, argument);
        let slot = cx.strip_in_bounds_offsets(argument.value).as_inst().filter(|&it| cx[it].opcode == Opcode::Alloca);
        let is_left_alone = [AttrKind::ByVal, AttrKind::ReadNone].iter().any(|&kind| call.argument_has(index, kind));
        if let Some(slot) = slot.filter(|_| is_tail && !is_left_alone) {
            report!(cx, TAIL_CALL @ argument, "a `tail` call may run when the frame that holds {} is gone", slot)
                .note(slot, "allocated here");
        }
    }
}
