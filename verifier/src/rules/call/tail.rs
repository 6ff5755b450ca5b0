//! `musttail`: the callee takes over the caller's frame, so the two must agree.

use llvet_ir::facts::{AttrKind, CallingConv};
use llvet_ir::{AttrSet, Attribute, Opcode, Signature, TypeId, Value, Version};

use crate::analysis::{Body, Call};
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

pub(super) fn check(body: &Body<'_>, call: &Call<'_>) {
    let Some(caller) = body.own_signature() else { return };
    need!(
        body,
        body.as_inline_asm(call.callee.value).is_none(),
        CALLEE,
        "inline assembly cannot be a `musttail` callee"
    );
    let differs = |what: String| {
        fail!(body, SIGNATURE, "a `musttail` call must match its caller {}, but {what}", body.id)
            .note(body.id, "the caller");
    };
    if caller.vararg != call.signature.vararg {
        differs("only one of them is variadic".into());
    }
    if !is_congruent(body, caller.result, call.signature.result) {
        differs(message!(body, "it returns {} and the caller {}", call.signature.result, caller.result));
    }
    let fits = call.calling_conv == body.function.calling_conv;
    ensure!(body, fits, CONVENTION, "a `musttail` call must have the calling convention of its caller {}", body.id);
    is_followed_by_return(body, call);
    if let CallingConv::TAIL | CallingConv::SWIFT_TAIL = call.calling_conv {
        return suits_tail_convention(body, call, caller);
    }
    let (own, theirs) = (&call.signature.params, &caller.params);
    let is_reserved = !body.since(Version::V22) && call.function.is_some_and(|callee| body.has_intrinsic_name(callee));
    if call.intrinsic.is_none() && !is_reserved {
        if own.len() != theirs.len() {
            return differs(format!(
                "it passes {} and the caller takes {}",
                count(own.len(), "argument"),
                theirs.len()
            ));
        }
        if let Some(index) = (0..own.len()).find(|&index| !is_congruent(body, own[index], theirs[index])) {
            differs(message!(body, "parameter {} is {} here and {} there", index + 1, own[index], theirs[index]));
        }
    }
    for index in 0..theirs.len() {
        let received = passing(body, body.param_attributes(body.function.attributes, index));
        ensure!(
            body,
            received.eq(passing(body, call.own_attributes(index))),
            ATTRIBUTES,
            "this `musttail` call passes argument {} in another way than {} received it",
            index + 1,
            body.id
        );
    }
}

fn is_congruent(body: &Body<'_>, left: TypeId, right: TypeId) -> bool {
    left == right || body.is_pointer(left) && body.address_space(left) == body.address_space(right)
}

fn passing<'a>(body: &'a Body<'_>, set: AttrSet) -> impl Iterator<Item = &'a Attribute> {
    let is_in_memory = body.has_attribute(set, AttrKind::ByVal) || body.has_attribute(set, AttrKind::ByRef);
    let matters = move |kind| PASSING.contains(&kind) || kind == AttrKind::Alignment && is_in_memory;
    body[set].iter().filter(move |attribute| attribute.kind().is_some_and(matters))
}

fn is_followed_by_return(body: &Body<'_>, call: &Call<'_>) {
    let (mut result, mut next) = (Value::Inst(call.id), body.next_inst(call.id));
    if let Some(cast) = next.filter(|&next| body[next].opcode == Opcode::BitCast) {
        let casts_result = body.operands(cast).first().is_some_and(|source| source.value == result);
        need!(body, casts_result, POSITION @ cast, "a `bitcast` after a `musttail` call must be of that call's result");
        (result, next) = (Value::Inst(cast), body.next_inst(cast));
    }
    let Some(next) = next else { return };
    if body[next].opcode != Opcode::Ret {
        fail!(body, POSITION, "a `musttail` call must come straight before a `ret`")
            .note(next, "this stands in the way");
    } else if let Some(&other) = body.operands(next).first().filter(|o| o.value != result && !body.is_undef(o.value)) {
        fail!(body, POSITION, "the result of a `musttail` call must be what is returned")
            .note(next, message!(body, "this returns {}", other));
    }
}

fn suits_tail_convention(body: &Body<'_>, call: &Call<'_>, caller: &Signature) {
    let convention = call.calling_conv.keyword(body.version()).unwrap_or_default();
    let sets = body[body.function.attributes.params]
        .iter()
        .chain(body[call.attributes.params].iter().take(call.signature.params.len()));
    for (&set, &kind) in sets.flat_map(|set| BEYOND_TAIL_CONVENTIONS.iter().map(move |kind| (set, kind))) {
        ensure!(
            body,
            !body.has_attribute(set, kind),
            TAIL_CONVENTION,
            "a `{convention}` `musttail` call and its caller cannot use {}",
            kind
        );
    }
    ensure!(body, !caller.vararg, TAIL_CONVENTION, "a `{convention}` `musttail` call cannot be variadic");
}
