//! `musttail`: the callee takes over the caller's frame, so the two must agree.

use llvet_ir::facts::{AttrKind, CallingConv};
use llvet_ir::{AttrSet, Attribute, Feature, Opcode, Signature, TypeId, Value};

use crate::analysis::{Body, Call};
use crate::context::Context;
use crate::report::count;

rules! {
    CALLEE "musttail.callee": "A `musttail` call is not to inline assembly.";
    POSITION "musttail.position":
        "A `musttail` call is followed by a `ret` of its result, with at most a `bitcast` between.";
    CONVENTION "musttail.convention": "A `musttail` call has its caller's calling convention.";
    SIGNATURE "musttail.signature": "A `musttail` call has its caller's parameter and result types.";
    ATTRIBUTES "musttail.attributes": "A `musttail` call passes each argument the way its caller received it.";
    TAIL_CONVENTION "musttail.tail-convention":
        "With `tailcc` or `swifttailcc`, a `musttail` call and its caller pass fixed arguments in ordinary ways.";
}

/// The attributes that decide how an argument is passed.
const PASSING: &[AttrKind] = {
    use AttrKind::*;
    &[InAlloca, InReg, SwiftError, Preallocated, ByRef, StructRet, ByVal, StackAlignment, SwiftSelf, SwiftAsync]
};

/// Those that `tailcc` and `swifttailcc` cannot honour.
const BEYOND_TAIL_CONVENTIONS: &[AttrKind] = {
    use AttrKind::*;
    &[InAlloca, InReg, SwiftError, Preallocated, ByRef]
};

pub(super) fn check(cx: &Context<'_>, body: &Body<'_>, call: &Call<'_>) {
    let Some(caller) = body.own_signature() else { return };
    if cx.as_inline_asm(call.callee.value).is_some() {
        return fail!(cx, CALLEE, "inline assembly cannot be a `musttail` callee");
    }
    let differs = |what: String| {
        report!(cx, SIGNATURE, "a `musttail` call must match its caller {}, but {what}", body.id)
            .note(body.id, "the caller");
    };
    if caller.vararg != call.signature.vararg {
        differs("only one of them is variadic".into());
    }
    if !is_congruent(cx, caller.result, call.signature.result) {
        differs(message!(cx, "it returns {} and the caller {}", call.signature.result, caller.result));
    }
    let fits = call.calling_conv == body.function.calling_conv;
    ensure!(cx, fits, CONVENTION, "a `musttail` call must have the calling convention of its caller {}", body.id);
    is_followed_by_return(cx, body, call);
    if let CallingConv::TAIL | CallingConv::SWIFT_TAIL = call.calling_conv {
        return suits_tail_convention(cx, body, call, caller);
    }
    let (own, theirs) = (&call.signature.params, &caller.params);
    let is_reserved = !cx.has(Feature::MusttailReservedNameCheck)
        && call.function.is_some_and(|callee| cx.has_intrinsic_name(callee));
    if call.intrinsic.is_none() && !is_reserved {
        if own.len() != theirs.len() {
            return differs(format!(
                "it passes {} and the caller takes {}",
                count(own.len(), "argument"),
                theirs.len()
            ));
        }
        if let Some(index) = (0..own.len()).find(|&index| !is_congruent(cx, own[index], theirs[index])) {
            differs(message!(cx, "parameter {} is {} here and {} there", index + 1, own[index], theirs[index]));
        }
    }
    for index in 0..theirs.len() {
        let received = passing(cx, cx.param_attributes(body.function.attributes, index));
        ensure!(
            cx,
            received.eq(passing(cx, call.own_attributes(index))),
            ATTRIBUTES,
            "this `musttail` call passes argument {} in another way than {} received it",
            index + 1,
            body.id
        );
    }
}

fn is_congruent(cx: &Context<'_>, left: TypeId, right: TypeId) -> bool {
    left == right || cx.is_pointer(left) && cx.address_space(left) == cx.address_space(right)
}

fn passing<'a>(cx: &'a Context<'_>, set: AttrSet) -> impl Iterator<Item = &'a Attribute> {
    let is_in_memory = cx.has_attribute(set, AttrKind::ByVal) || cx.has_attribute(set, AttrKind::ByRef);
    let matters = move |kind| PASSING.contains(&kind) || kind == AttrKind::Alignment && is_in_memory;
    cx[set].iter().filter(move |attribute| attribute.kind().is_some_and(matters))
}

fn is_followed_by_return(cx: &Context<'_>, body: &Body<'_>, call: &Call<'_>) {
    let (mut result, mut next) = (Value::Inst(call.id), body.next_inst(call.id));
    if let Some(cast) = next.filter(|&next| cx[next].opcode == Opcode::BitCast) {
        let casts_result = cx.operands(cast).first().is_some_and(|source| source.value == result);
        if !casts_result {
            return fail!(cx, POSITION @ cast, "a `bitcast` after a `musttail` call must be of that call's result");
        }
        (result, next) = (Value::Inst(cast), body.next_inst(cast));
    }
    let Some(next) = next else { return };
    if cx[next].opcode != Opcode::Ret {
        report!(cx, POSITION, "a `musttail` call must come straight before a `ret`")
            .note(next, "this stands in the way");
    } else if let Some(&other) = cx.operands(next).first().filter(|o| o.value != result && !cx.is_undef(o.value)) {
        report!(cx, POSITION, "the result of a `musttail` call must be what is returned")
            .note(next, message!(cx, "this returns {}", other));
    }
}

fn suits_tail_convention(cx: &Context<'_>, body: &Body<'_>, call: &Call<'_>, caller: &Signature) {
    let convention = call.calling_conv.keyword(cx.version()).unwrap_or_default();
    let sets = cx[body.function.attributes.params]
        .iter()
        .chain(cx[call.attributes.params].iter().take(call.signature.params.len()));
    for (&set, &kind) in sets.flat_map(|set| BEYOND_TAIL_CONVENTIONS.iter().map(move |kind| (set, kind))) {
        ensure!(
            cx,
            !cx.has_attribute(set, kind),
            TAIL_CONVENTION,
            "a `{convention}` `musttail` call and its caller cannot use {}",
            kind
        );
    }
    ensure!(cx, !caller.vararg, TAIL_CONVENTION, "a `{convention}` `musttail` call cannot be variadic");
}
