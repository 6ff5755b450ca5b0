//! Direct calls that disagree with their callee. LLVM's passes may take such a call as unreachable.

use llvet_ir::facts::AttrKind::{self, *};
use llvet_ir::{AttrSet, AttributeList, GlobalId};

use crate::analysis::Call;
use crate::context::Context;

rules! {
    CALLEE_TYPE "call.callee-type" strict "'call' Instruction":
        "A function with a fixed list of parameters is called as the type that it has.";
    CALLEE_CONVENTION "call.callee-convention" strict "Calling Conventions":
        "A direct call has the calling convention of its callee.";
    CALLEE_ABI "call.callee-abi" strict "Parameter Attributes":
        "A direct call has the attributes that decide how its callee takes each argument, with the same types.";
}

const ABI_ATTRIBUTES: [AttrKind; 8] = [ZExt, SExt, InReg, ByVal, ByRef, InAlloca, Preallocated, StructRet];

pub(super) fn check(cx: &Context<'_>, call: &Call<'_>) {
    let Some(callee) = call.callee.value.as_global().filter(|&callee| !cx.has_intrinsic_name(callee)) else { return };
    let Some(function) = cx[callee].as_function() else { return };
    let declared = cx[callee].value_type;
    // Front ends declare a function as variadic when they have no prototype for it.
    if declared != call.function_type && cx.signature(declared).is_some_and(|signature| !signature.vararg) {
        report!(cx, CALLEE_TYPE @ call.callee,
            "{} is declared as {}, but called as {}", callee, declared, call.function_type)
        .note(callee, "declared here");
    }
    if function.calling_conv != call.calling_conv {
        report!(cx, CALLEE_CONVENTION @ call.callee, "this call must have the same calling convention as {}", callee)
            .note(callee, "declared here");
    }
    // Clang declares the functions of its run-time libraries bare, and leaves the attributes to each call.
    let is_runtime = [&b"_"[..], b"objc_"].iter().any(|start| cx.global_name(callee).starts_with(start));
    let is_bare =
        cx[callee].is_declaration() && cx[function.attributes.params].iter().all(|&set| set == AttrSet::EMPTY);
    if declared == call.function_type && !(is_runtime && is_bare) {
        passes_as_expected(cx, call, callee, function.attributes);
    }
}

fn passes_as_expected(cx: &Context<'_>, call: &Call<'_>, callee: GlobalId, expected: AttributeList) {
    let differing = |at_call: AttrSet, declared: AttrSet| {
        ABI_ATTRIBUTES.into_iter().filter(move |&kind| cx.attribute(at_call, kind) != cx.attribute(declared, kind))
    };
    for (index, &argument) in call.arguments.iter().enumerate().take(call.signature.params.len()) {
        if let Some(kind) = differing(call.own_attributes(index), cx.param_attributes(expected, index)).next() {
            report!(cx, CALLEE_ABI @ argument,
                "this call and {} differ in the {} of argument {}", callee, kind, index + 1)
            .note(callee, "declared here");
        }
    }
    // A caller is free not to rely on an extension of the result.
    let is_claimed = |&kind: &AttrKind| kind == InReg || cx.has_attribute(call.attributes.result, kind);
    if let Some(kind) = differing(call.attributes.result, expected.result).find(is_claimed) {
        report!(cx, CALLEE_ABI @ call.callee, "this call and {} differ in the {} of the result", callee, kind)
            .note(callee, "declared here");
    }
}
