//! What an argument's attributes demand of the value passed.

use llvet_ir::facts::{AttrKind, names};
use llvet_ir::{Attribute, ConstantKind, Flags, GlobalId, Opcode, Operand};

use crate::analysis::{Body, Call};
use crate::context::Context;
use crate::rules::{attribute, metadata};

rules! {
    IMMEDIATE "call.immarg": "An `immarg` argument is a plain integer or floating-point constant.";
    IMMEDIATE_RANGE "call.immarg-range" with ImmargRanges:
        "An `immarg` argument is in the range that its parameter allows.";
    INALLOCA "call.inalloca": "An `inalloca` argument that is an `alloca` is an `inalloca` one.";
    SWIFT_ERROR "swifterror.argument": "A `swifterror` argument is a `swifterror` alloca or parameter.";
    PREALLOCATED "call.preallocated":
        "A call with a `preallocated` argument has a `\"preallocated\"` bundle or is `musttail`, not both.";
}

const DEMANDING: u128 = AttrKind::mask(&[
    AttrKind::ImmArg,
    AttrKind::InAlloca,
    AttrKind::SwiftError,
    AttrKind::Preallocated,
    AttrKind::StructRet,
]);

/// `callee` is the function behind any casts.
#[inline]
pub(super) fn check(cx: &Context<'_>, body: &Body<'_>, call: &Call<'_>, callee: Option<GlobalId>) {
    if cx.has_attribute(call.attributes.function, AttrKind::Preallocated) {
        let fits = callee
            .and_then(|callee| cx.intrinsic(callee))
            .is_some_and(|i| i.short_name() == names::CALL_PREALLOCATED_ARG);
        ensure!(cx, fits, PREALLOCATED, "only a call to `llvm.call.preallocated.arg` can itself be `preallocated`");
    }
    let declared = callee.and_then(|callee| cx[callee].as_function()).map(|function| function.attributes);
    let mut sets = cx[call.attributes.params].iter().chain(declared.map_or(&[][..], |list| &cx[list.params]));
    if !sets.any(|&set| cx.has_any_attribute(set, DEMANDING)) {
        return;
    }
    for (index, &argument) in call.arguments.iter().enumerate() {
        let has = |kind| call.argument_has(index, kind);
        // LLVM takes the attribute from the last argument, but the value from the last fixed one.
        if index + 1 == call.signature.params.len() && call.argument_has(call.arguments.len() - 1, AttrKind::InAlloca) {
            let alloca = cx.defined_by(cx.strip_in_bounds_offsets(argument.value), Opcode::Alloca);
            if let Some(alloca) = alloca.filter(|&alloca| !cx[alloca].flags.contains(Flags::INALLOCA)) {
                report!(cx, INALLOCA @ argument, "{} is passed as `inalloca`", argument)
                    .note(alloca, "but this `alloca` is not `inalloca`");
            }
        }
        if index >= call.signature.params.len() {
            let fits = !has(AttrKind::StructRet) || call.name() == names::EXPERIMENTAL_GC_STATEPOINT;
            ensure!(cx, fits, attribute::SRET @ argument, "a variadic argument cannot be `sret`");
            continue;
        }
        if has(AttrKind::SwiftError) && comes_from_swift_error_alloca(cx, body, argument) {
            continue;
        }
        if cx.has_attribute(call.own_attributes(index), AttrKind::ImmArg) {
            let is_declared =
                declared.is_some_and(|list| cx.has_attribute(cx.param_attributes(list, index), AttrKind::ImmArg));
            // On any other call, `immarg` has been reported already.
            let is_reported = !callee.is_some_and(|callee| cx.has_intrinsic_name(callee));
            ensure!(cx, is_declared || is_reported, IMMEDIATE @ argument,
                "{} is passed as `immarg`, but its parameter is not", argument);
        }
        if has(AttrKind::ImmArg) {
            is_immediate(cx, call, index, argument);
        }
        if has(AttrKind::Preallocated) {
            let fits = call.bundle("preallocated").is_some() != cx[call.id].flags.contains(Flags::MUSTTAIL);
            ensure!(cx, fits, PREALLOCATED @ argument,
                "{} is `preallocated`, so the call needs either a `\"preallocated\"` bundle or `musttail`", argument);
        }
    }
}

/// Checks where a `swifterror` argument comes from, and says whether that is an `alloca`.
fn comes_from_swift_error_alloca(cx: &Context<'_>, body: &Body<'_>, argument: Operand) -> bool {
    let alloca = cx.defined_by(cx.strip_in_bounds_offsets(argument.value), Opcode::Alloca);
    let fits = match alloca {
        Some(alloca) => cx[alloca].flags.contains(Flags::SWIFTERROR),
        None => body.is_argument_with(argument.value, AttrKind::SwiftError),
    };
    ensure!(cx, fits, SWIFT_ERROR @ argument,
        "{} is passed as `swifterror`, but is not a `swifterror` alloca or parameter", argument);
    alloca.is_some()
}

fn is_immediate(cx: &Context<'_>, call: &Call<'_>, index: usize, argument: Operand) {
    let is_number =
        cx.as_constant(argument.value).is_some_and(|c| matches!(c.kind, ConstantKind::Int(_) | ConstantKind::Float(_)));
    if !is_number {
        return fail!(cx, IMMEDIATE @ argument,
            "argument {} of {} must be a constant number, not {}", index + 1, call.callee, argument);
    }
    if let (Some(value), Some(Attribute::Range(_, bounds))) =
        (cx.as_int(argument.value), call.argument_attribute(index, AttrKind::Range))
    {
        let [low, high] = &**bounds;
        // Only bitcode can spell the full range.
        let fits = if low == high { low.to_i64() == Some(-1) } else { metadata::range_holds(low, high, value) };
        ensure!(cx, fits, IMMEDIATE_RANGE @ argument,
            "argument {} of {} must be at least {low} and below {high}, not {value}", index + 1, call.callee);
    }
}
