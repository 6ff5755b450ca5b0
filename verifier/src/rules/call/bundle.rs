//! Operand bundles.

use llvet_ir::facts::{AttrKind, names};
use llvet_ir::{Feature, Opcode, Operand, Symbol, TypeId};

use crate::analysis::Call;
use crate::context::Context;

rules! {
    REPEATED "bundle.repeated": "A call has at most one bundle of each tag that LLVM knows.";
    FUNCLET "bundle.funclet": "A `\"funclet\"` bundle holds one `catchpad` or `cleanuppad`.";
    CFGUARD "bundle.cfguardtarget": "A `\"cfguardtarget\"` bundle holds one value.";
    PTRAUTH "bundle.ptrauth" with PtrauthBundleCheck:
        "A `\"ptrauth\"` bundle holds a constant `i32` and an `i64`, and is on an indirect call.";
    KCFI "bundle.kcfi" with KcfiCheck: "A `\"kcfi\"` bundle holds one constant `i32`.";
    PREALLOCATED "bundle.preallocated":
        "A `\"preallocated\"` bundle holds one token from `llvm.call.preallocated.setup`.";
    ATTACHED_CALL "bundle.attached-call":
        "A `\"clang.arc.attachedcall\"` bundle holds an ARC runtime function that takes over the result.";
}

#[inline]
pub(super) fn check(cx: &Context<'_>, call: &Call<'_>) {
    let mut seen = Vec::new();
    for (tag, inputs) in call.bundles() {
        if is_known_and_checked(cx, call, tag, inputs) {
            if seen.contains(&tag) {
                return fail!(cx, REPEATED @ tag, "this call has more than one {} bundle", tag);
            }
            seen.push(tag);
        }
    }
}

fn is_known_and_checked(cx: &Context<'_>, call: &Call<'_>, tag: Symbol, inputs: &[Operand]) -> bool {
    let is_key = |key: &Operand| key.ty == TypeId::I32 && cx.as_int(key.value).is_some();
    let single = |test: &dyn Fn(&Operand) -> bool| matches!(inputs, [input] if test(input));
    let is_pad = |pad: &Operand| {
        pad.value.as_inst().is_some_and(|pad| matches!(cx[pad].opcode, Opcode::CatchPad | Opcode::CleanupPad))
    };
    let (rule, fits, wanted) = match &cx[tag] {
        b"deopt" | b"gc-transition" | b"gc-live" => return true,
        b"funclet" => (FUNCLET, single(&is_pad), "one `catchpad` or `cleanuppad`"),
        b"cfguardtarget" => (CFGUARD, inputs.len() == 1, "exactly one value"),
        b"preallocated" => {
            let is_setup = |token: &Operand| cx.intrinsic_call(token.value, names::CALL_PREALLOCATED_SETUP).is_some();
            (PREALLOCATED, single(&is_setup), "one token from `llvm.call.preallocated.setup`")
        }
        b"clang.arc.attachedcall" => {
            let result = call.signature.result;
            let fits = cx.is_pointer(result) || result == TypeId::VOID && call.has(AttrKind::NoReturn);
            ensure!(cx, fits, ATTACHED_CALL @ tag,
                "a call with a {} bundle must return a pointer, or never return", tag);
            (
                ATTACHED_CALL,
                single(&|function| takes_over_result(cx, *function)),
                "one ARC function that retains or claims a result",
            )
        }
        b"kcfi" if cx.has(Feature::KcfiCheck) => (KCFI, single(&is_key), "one constant `i32`"),
        b"ptrauth" if cx.has(Feature::PtrauthBundleCheck) => {
            ensure!(cx, call.function.is_none(), PTRAUTH @ tag,
                "{} is called directly, so there is no pointer to authenticate", call.callee);
            (
                PTRAUTH,
                matches!(inputs, [key, extra] if is_key(key) && extra.ty == TypeId::I64),
                "a constant `i32` and an `i64`",
            )
        }
        _ => return false,
    };
    ensure!(cx, fits, rule @ tag, "a {} bundle must hold {wanted}", tag);
    true
}

fn takes_over_result(cx: &Context<'_>, function: Operand) -> bool {
    let Some(function) = cx.function_named(function.value) else { return false };
    let name = match cx.intrinsic(function) {
        Some(intrinsic) => intrinsic.name().as_bytes().strip_prefix(b"llvm.objc."),
        None => cx.global_name(function).strip_prefix(b"objc_"),
    };
    matches!(name, Some(b"retainAutoreleasedReturnValue" | b"unsafeClaimAutoreleasedReturnValue"))
        || name == Some(b"claimAutoreleasedReturnValue") && cx.has(Feature::ClaimAttachedCalls)
}
