//! Functions that use constrained floating-point intrinsics.

use llvet_ir::facts::AttrKind;
use llvet_ir::{GlobalId, InstId, Opcode};

use crate::context::Context;

rules! {
    FUNCTION "strictfp.function" strict "Constrained Floating-Point Intrinsics":
        "A function that uses a constrained intrinsic is `strictfp`.";
    CALL "strictfp.call" strict "Constrained Floating-Point Intrinsics":
        "In a function that uses a constrained intrinsic, every call is `strictfp`.";
    MIXED "strictfp.mixed" strict "Constrained Floating-Point Intrinsics":
        "If one floating-point operation of a function is constrained, all are.";
}

pub(super) fn check_function(cx: &Context<'_>, id: GlobalId) {
    let is_constrained =
        |&inst: &InstId| cx.call(inst).is_some_and(|call| call.name().starts_with("experimental.constrained."));
    let Some((function, first)) = cx[id].as_function().zip(cx.insts_of(id).find(is_constrained)) else { return };
    let because = "the function has a constrained operation here";
    if !cx.has_attribute(function.attributes.function, AttrKind::StrictFP) {
        report!(cx, FUNCTION, "{} needs the attribute `strictfp`", id).note(first, because);
    }
    for inst in cx.insts_of(id) {
        use Opcode::*;
        let opcode = cx[inst].opcode;
        if matches!(
            opcode,
            FAdd | FSub | FMul | FDiv | FRem | FCmp | FPTrunc | FPExt | FPToUI | FPToSI | UIToFP | SIToFP
        ) {
            report!(cx, MIXED @ inst,
                "this {} must be written as its `llvm.experimental.constrained` intrinsic", opcode)
            .note(first, because);
        }
        // What an intrinsic does to the floating-point environment is known without the attribute.
        if cx.call(inst).is_some_and(|call| call.intrinsic.is_none() && !call.has(AttrKind::StrictFP)) {
            report!(cx, CALL @ inst, "this call needs the attribute `strictfp`").note(first, because);
        }
    }
}
