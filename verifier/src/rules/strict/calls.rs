//! Direct calls that disagree with their callee. LLVM's passes may take such a call as unreachable.

use crate::analysis::Call;
use crate::context::Context;

rules! {
    CALLEE_TYPE "call.callee-type" strict "'call' Instruction":
        "A function with a fixed list of parameters is called as the type that it has.";
    CALLEE_CONVENTION "call.callee-convention" strict "Calling Conventions":
        "A direct call has the calling convention of its callee.";
}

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
}
