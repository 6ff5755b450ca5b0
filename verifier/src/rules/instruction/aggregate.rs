//! Taking vectors, arrays and structs apart, and putting them together.

use llvet_ir::{ConstantKind, Form, Lanes, Opcode, Operand, TypeId};

use crate::context::Context;

rules! {
    INDICES "aggregate.indices":
        "The indices of `extractvalue` and `insertvalue` lead to a member of an array or a struct.";
    MEMBER "aggregate.inserted": "`insertvalue` inserts a value of the member's type.";
    OPERANDS "vector.operands":
        "`extractelement` and `insertelement` take a vector, an integer index, and an element of the vector's type.";
    SHUFFLE "vector.shuffle": "`shufflevector` takes two vectors of one type.";
    MASK "vector.mask": "The mask of `shufflevector` is a constant vector of `i32` that picks existing lanes.";
}

pub(super) fn member(cx: &Context<'_>, opcode: Opcode, whole: Operand, indices: &[u32], part: Option<Operand>) {
    if !cx.is_aggregate(whole.ty) {
        return fail!(cx, INDICES @ whole, "{} takes an array or a struct, not {}", opcode, whole.ty);
    }
    let mut ty = whole.ty;
    for &index in indices {
        let member = cx.member_type(ty, index).filter(|_| !cx.is_opaque_here(ty));
        let Some(next) = member else {
            return fail!(cx, INDICES, "{} has no member {index}", ty);
        };
        ty = next;
    }
    if let Some(part) = part {
        ensure!(cx, part.ty == ty, MEMBER @ part, "this member of {} is {}, but {} is {}", whole.ty, ty, part, part.ty);
    }
}

pub(super) fn element(cx: &Context<'_>, opcode: Opcode, vector: Operand, index: Operand, part: Option<Operand>) {
    if !cx.is_vector(vector.ty) {
        return fail!(cx, OPERANDS @ vector, "{} takes a vector, not {}", opcode, vector.ty);
    }
    ensure!(cx, cx.is_int(index.ty), OPERANDS @ index, "the index of {} must be an integer, not {}", opcode, index.ty);
    if let Some(part) = part {
        ensure!(cx, part.ty == cx.scalar_type(vector.ty), OPERANDS @ part, "{} cannot hold a {}", vector.ty, part.ty);
    }
}

pub(super) fn shuffle(cx: &Context<'_>, left: Operand, right: Operand, mask: Operand) {
    let lanes = cx.lanes(left.ty).filter(|_| left.ty == right.ty);
    let Some(lanes) = lanes else {
        return fail!(cx, SHUFFLE, "`shufflevector` takes two vectors of one type, not {} and {}", left.ty, right.ty);
    };
    cx.assumed(|cx| picks_lanes(cx, left, lanes, mask));
    if cx.form() == Form::Bitcode {
        picks_no_lane_beyond(cx, lanes, mask);
    }
}

/// LLVM's verifier has the mask as signed 32-bit numbers, whatever it was written as.
fn picks_no_lane_beyond(cx: &Context<'_>, lanes: Lanes, mask: Operand) {
    let total = if lanes.scalable { 1 } else { lanes.count.wrapping_mul(2) as i32 };
    for &choice in cx.as_constant(mask.value).map_or(&[][..], |mask| mask.kind.operands()) {
        let is_beyond = cx.as_unsigned(choice.value).is_some_and(|lane| lane as i32 >= total);
        if is_beyond && cx.as_expr(mask.value).is_none() {
            return fail!(cx, MASK @ choice, "the mask picks lane {}, but the two vectors have {total} lanes", choice);
        }
    }
}

fn picks_lanes(cx: &Context<'_>, left: Operand, lanes: Lanes, mask: Operand) {
    let is_alike = cx.lanes(mask.ty).is_some_and(|own| own.scalable == lanes.scalable);
    let fits = is_alike && cx.scalar_type(mask.ty) == TypeId::I32;
    if !fits {
        return fail!(cx, MASK @ mask,
            "a mask of type {} cannot shuffle {}; it must be a like vector of `i32`", mask.ty, left.ty);
    }
    let choices = match cx.as_constant(mask.value).map(|constant| &constant.kind) {
        Some(ConstantKind::Undef | ConstantKind::Poison) => return,
        Some(ConstantKind::Zero) => &[],
        _ if lanes.scalable => {
            return fail!(cx, MASK @ mask, "a scalable mask can only be `zeroinitializer`, `undef` or `poison`");
        }
        Some(kind @ (ConstantKind::Aggregate(..) | ConstantKind::Splat(_))) => kind.operands(),
        _ => return fail!(cx, MASK @ mask, "the mask {} is not a vector of numbers", mask),
    };
    // LLVM counts the lanes of both vectors in 32 bits, with a sign.
    let Ok(total @ 1..) = u64::try_from(lanes.count.wrapping_mul(2) as i32) else {
        let picks_none = !choices.is_empty() && choices.iter().all(|choice| cx.is_undef(choice.value));
        return ensure!(cx, picks_none, MASK @ mask, "{} has too many lanes for a mask to number", left.ty);
    };
    for &choice in choices.iter().filter(|choice| !cx.is_undef(choice.value)) {
        let exists = cx.as_unsigned(choice.value).is_some_and(|lane| lane < total);
        if !exists {
            return fail!(cx, MASK @ choice, "the mask picks lane {}, but the two vectors have {total} lanes", choice);
        }
    }
}
