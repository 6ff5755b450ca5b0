//! Intrinsics that build, split and reduce vectors.

use llvet_ir::facts::{AttrKind, names};
use llvet_ir::{Attribute, Feature, TypeId};

use super::Site;
use crate::analysis::Class;
use crate::context::Context;

rules! {
    REDUCTION "intrinsic.reduction": "A reduction takes a vector of the class of numbers that it works on.";
    PARTIAL_REDUCTION "intrinsic.partial-reduction" with PartialReductionCheck:
        "The input of a partial reduction is a whole multiple of its accumulator in length.";
    SUBVECTOR "intrinsic.subvector":
        "A subvector has its vector's element type, and lies inside it at a multiple of its own length.";
    SPLICE "intrinsic.splice": "The offset of a splice is inside its vectors.";
    STEP "intrinsic.stepvector": "A step vector holds integers of 8 bits or more.";
    LANE_MASK "intrinsic.lane-mask": "`llvm.get.active.lane.mask` gives a vector of `i1`.";
    LENGTH "intrinsic.vector-length" with VectorLengthCheck:
        "The vectorization factor of `llvm.experimental.get.vector.length` is positive.";
    MATCH "intrinsic.vector-match" with VectorMatchCheck:
        "`llvm.experimental.vector.match` searches a vector of integers for those of a fixed one.";
}

pub(super) fn check(cx: &Context<'_>, site: &Site<'_>) {
    let (args, result) = (site.args, site.result);
    match site.name {
        names::VECTOR_INSERT | names::EXPERIMENTAL_VECTOR_INSERT => subvector(cx, site, args[0].ty, args[1].ty, 2),
        names::VECTOR_EXTRACT | names::EXPERIMENTAL_VECTOR_EXTRACT => subvector(cx, site, args[0].ty, result, 1),
        names::VECTOR_SPLICE
        | names::EXPERIMENTAL_VECTOR_SPLICE
        | names::EXPERIMENTAL_VP_SPLICE
        | names::VECTOR_SPLICE_LEFT
        | names::VECTOR_SPLICE_RIGHT => splice(cx, site),
        names::STEPVECTOR | names::EXPERIMENTAL_STEPVECTOR => site.needs(
            cx,
            STEP,
            cx.holds(result, Class::Int) && cx.scalar_bits(result) >= 8,
            "integers of 8 bits or more",
        ),
        names::GET_ACTIVE_LANE_MASK => {
            site.needs(cx, LANE_MASK, cx.scalar_type(result) == TypeId::I1, "a vector of `i1` as its result")
        }
        names::EXPERIMENTAL_GET_VECTOR_LENGTH => {
            site.argument_is(cx, 1, LENGTH, site.call.signed_constant(1).is_none_or(|factor| factor > 0), "above zero")
        }
        names::VECTOR_PARTIAL_REDUCE_ADD
        | names::EXPERIMENTAL_VECTOR_PARTIAL_REDUCE_ADD
        | names::VECTOR_PARTIAL_REDUCE_FADD => {
            // LLVM reads a length out of a scalar all the same, which no vector of two lanes or more fits.
            let fits = match [0, 1].map(|index| cx.lanes(args[index].ty).map(|lanes| lanes.count)) {
                [None, _] => args[0].ty == args[1].ty,
                [Some(accumulator), input] => input.unwrap_or(1).is_multiple_of(accumulator),
            };
            site.argument_is(cx, 1, PARTIAL_REDUCTION, fits, "a whole number of accumulators long");
        }
        names::EXPERIMENTAL_VECTOR_MATCH => {
            site.argument_is(cx, 0, MATCH, cx.holds(args[0].ty, Class::Int), "a vector of integers");
            let is_fixed = cx.lanes(args[1].ty).is_some_and(|lanes| !lanes.scalable);
            let fits = is_fixed && cx.scalar_type(args[0].ty) == cx.scalar_type(args[1].ty);
            site.argument_is(cx, 1, MATCH, fits, "a fixed vector of the same integers as the first");
        }
        name => {
            let (index, class) = match name.strip_prefix("vector.reduce.") {
                Some("fadd" | "fmul") => (1, Class::Float),
                Some("fmax" | "fmin") => (0, Class::Float),
                Some(operation) if !operation.starts_with('f') => (0, Class::Int),
                _ => return,
            };
            site.argument_is(
                cx,
                index,
                REDUCTION,
                cx.holds(args[index].ty, class),
                &format!("a vector of {}", class.plural()),
            );
        }
    }
}

/// The argument at `index` is where the part starts.
fn subvector(cx: &Context<'_>, site: &Site<'_>, whole: TypeId, part: TypeId, index: usize) {
    site.needs(cx, SUBVECTOR, cx.scalar_type(whole) == cx.scalar_type(part), "two vectors of one element type");
    let (Some(whole), Some(part), Some(start)) = (cx.lanes(whole), cx.lanes(part), site.call.constant(index)) else {
        return;
    };
    // LLVM keeps 32 bits of the index.
    let start = start as u32;
    site.argument_is(cx, index, SUBVECTOR, start.is_multiple_of(part.count), "a multiple of the subvector's length");
    let is_inside = start < whole.count && start.wrapping_add(part.count) <= whole.count;
    site.needs(cx, SUBVECTOR, is_inside || whole.scalable != part.scalable, "its subvector to lie inside the vector");
}

fn splice(cx: &Context<'_>, site: &Site<'_>) {
    let (Some(lanes), Some(offset)) = (cx.lanes(site.result), site.call.signed_constant(2)) else { return };
    let is_directed = site.name.starts_with("vector.splice.");
    let vscale = match cx.attribute(site.body.function.attributes.function, AttrKind::VScaleRange) {
        Some(&Attribute::VScaleRange(min, _)) if lanes.scalable || !is_directed => min,
        _ => 1,
    };
    let length = i64::from(lanes.count) * i64::from(vscale);
    let allowed = match site.name {
        names::EXPERIMENTAL_VP_SPLICE if !cx.has(Feature::VpSpliceCheck) => return,
        names::VECTOR_SPLICE_LEFT => 0..=length - 1,
        names::VECTOR_SPLICE_RIGHT => 0..=length,
        _ => -length..=length - 1,
    };
    site.argument_is(
        cx,
        2,
        SPLICE,
        allowed.contains(&offset),
        &format!("from {} to {}", allowed.start(), allowed.end()),
    );
}
