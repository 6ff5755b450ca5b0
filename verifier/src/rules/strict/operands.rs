//! The types that an intrinsic's signature allows and its description does not.

use llvet_ir::facts::AttrKind;

use super::intrinsics::argument_is;
use crate::analysis::{Call, Class};
use crate::context::Context;

rules! {
    SCALABLE_PART "intrinsic.scalable-part" strict "'llvm.vector.insert' Intrinsic":
        "A scalable vector is inserted into, or extracted from, only another scalable vector.";
    SAME_LANES "intrinsic.conversion-lanes" strict "'llvm.fptoui.sat.*' Intrinsic":
        "A saturating or rounding conversion keeps the number of lanes.";
    NARROWING "intrinsic.rounding-width" strict "'llvm.fptrunc.round' Intrinsic":
        "`llvm.fptrunc.round` gives a narrower type.";
    LENGTH "intrinsic.scalar-length" strict "'llvm.memcpy' Intrinsic":
        "The length of a `memcpy`, a `memmove` or a `memset` is one integer.";
    PREDICATED "intrinsic.predicated-class" strict "Vector Predication Intrinsics":
        "A predicated operation takes integers or floating-point numbers, as the plain one does.";
    COUNTED "intrinsic.counted-lanes" strict "'llvm.experimental.cttz.elts' Intrinsic":
        "Lanes are counted in a vector of integers, and the result is wide enough for their number.";
    PARTIAL "intrinsic.partial-vectors" strict "'llvm.vector.partial.reduce.fadd.*' Intrinsic":
        "A partial reduction takes two vectors.";
    TRAMPOLINE "intrinsic.trampoline-nest" strict "'llvm.init.trampoline' Intrinsic":
        "The function of a trampoline has a `nest` parameter.";
    BUCKETS "intrinsic.histogram-pointers" strict "'llvm.experimental.vector.histogram.*' Intrinsic":
        "A histogram updates a vector of pointers.";
    ELEMENT_COUNT "intrinsic.scalar-count" strict "'llvm.experimental.get.vector.length' Intrinsic":
        "A vector length is asked for one integer.";
    PATCHPOINT "intrinsic.patchpoint-arguments" strict "a crash in SelectionDAGBuilder::populateCallLoweringInfo":
        "A patchpoint has as many arguments for its target as it says.";
}

/// The predicated operations on integers, and those on floating-point numbers.
const PREDICATED_OPERATIONS: [(Class, &str); 2] = [
    (
        Class::Int,
        "add sub mul sdiv udiv srem urem ashr lshr shl or and xor abs smax smin umax umin bitreverse bswap ctpop ctlz \
         cttz fshl fshr sadd.sat uadd.sat ssub.sat usub.sat reduce.add reduce.mul reduce.and reduce.or reduce.xor \
         reduce.smax reduce.smin reduce.umax reduce.umin",
    ),
    (
        Class::Float,
        "fadd fsub fmul fdiv frem fneg fabs sqrt fma fmuladd copysign minnum maxnum minimum maximum ceil floor rint \
         nearbyint round roundeven roundtozero reduce.fadd reduce.fmul reduce.fmax reduce.fmin reduce.fmaximum \
         reduce.fminimum",
    ),
];

pub(super) fn check(cx: &Context<'_>, call: &Call<'_>) {
    let (result, Some(first)) = (call.signature.result, call.arguments.first()) else { return };
    let is = |index, rule, fits, wanted: &str| argument_is(cx, call, index, rule, fits, wanted);
    let is_scalable = |ty| cx.lanes(ty).is_some_and(|lanes| lanes.scalable);
    match (call.name().trim_start_matches("experimental."), call.arguments) {
        ("vector.insert", [_, part, ..]) => {
            is(
                1,
                SCALABLE_PART,
                is_scalable(first.ty) || !is_scalable(part.ty),
                "fixed, as the vector that it goes into",
            );
        }
        ("vector.extract", _) => {
            is(0, SCALABLE_PART, is_scalable(first.ty) || !is_scalable(result), "scalable, as the result is");
        }
        (name @ ("fptoui.sat" | "fptosi.sat" | "fptrunc.round"), _) => {
            is(0, SAME_LANES, cx.lanes(first.ty) == cx.lanes(result), "of as many lanes as the result");
            let narrows = name != "fptrunc.round" || cx.scalar_bits(first.ty) > cx.scalar_bits(result);
            is(0, NARROWING, narrows, "wider than the result");
        }
        ("memcpy" | "memcpy.inline" | "memmove" | "memset" | "memset.inline", [_, _, length, ..]) => {
            is(2, LENGTH, cx.is_int(length.ty), "one integer");
        }
        ("cttz.elts", _) => {
            let (lanes, bits) = (cx.lanes(first.ty).map_or(0, |lanes| lanes.count), cx.scalar_bits(result));
            is(0, COUNTED, cx.holds(first.ty, Class::Int), "a vector of integers");
            is(0, COUNTED, bits >= 32 || u64::from(lanes) <= 1 << bits, "of no more lanes than the result can count");
        }
        (name, [_, second]) if name.starts_with("vector.partial.reduce.") => {
            if !cx.is_vector(first.ty) || !cx.is_vector(second.ty) {
                report!(cx, PARTIAL @ call.callee, "both arguments of {} must be vectors", call.callee).undefined();
            }
        }
        ("init.trampoline", [_, callee, _]) => {
            let function = cx.strip_casts(callee.value).as_global().and_then(|id| cx[id].as_function());
            let has_nest = |function: &llvet_ir::Function| {
                let mut sets = (0..function.arguments.len()).map(|at| cx.param_attributes(function.attributes, at));
                sets.any(|set| cx.has_attribute(set, AttrKind::Nest))
            };
            is(1, TRAMPOLINE, function.is_none_or(has_nest), "a function with a `nest` parameter");
        }
        (name, _) if name.starts_with("vector.histogram.") => {
            is(0, BUCKETS, cx.address_space(cx.scalar_type(first.ty)).is_some(), "a vector of pointers");
        }
        ("get.vector.length", _) => is(0, ELEMENT_COUNT, cx.is_int(first.ty), "one integer"),
        (name, [_, _, _, count, rest @ ..]) if name.starts_with("patchpoint") => {
            let fits = cx.as_unsigned(count.value).is_none_or(|count| count <= rest.len() as u64);
            is(3, PATCHPOINT, fits, "no more than the number of arguments after it");
        }
        (name, _) => {
            let Some(operation) = name.strip_prefix("vp.") else { return };
            let is_listed = |(_, names): &&(Class, &str)| names.split(' ').any(|name| name == operation);
            if let Some(&(class, _)) = PREDICATED_OPERATIONS.iter().find(is_listed) {
                // A reduction starts from a scalar.
                let index = usize::from(operation.starts_with("reduce."));
                let fits = call.arguments.get(index).is_none_or(|vector| cx.holds(vector.ty, class));
                is(index, PREDICATED, fits, &format!("a vector of {}", class.plural()));
            }
        }
    }
}
