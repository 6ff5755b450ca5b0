//! What LLVM's documentation demands, or its passes crash without, and LLVM does not check. These rules run only in
//! strict mode, in a walk of their own.
//!
//! They assume nothing that another rule checks, as that rule may have failed or be switched off.

mod accesses;
mod attachments;
mod calls;
mod coroutines;
mod debug_records;
mod float;
mod globals;
mod intrinsics;
mod loops;
mod misread;
mod operands;
mod undefined;

use llvet_ir::GlobalId;

pub(crate) use self::misread::check as check_as_written;
use crate::Rule;
use crate::context::Context;

pub(super) const FILES: &[&[Rule]] = &[
    accesses::RULES,
    attachments::RULES,
    calls::RULES,
    coroutines::RULES,
    debug_records::RULES,
    float::RULES,
    globals::RULES,
    intrinsics::RULES,
    loops::RULES,
    misread::RULES,
    operands::RULES,
    undefined::RULES,
];

pub(super) fn check(cx: &Context<'_>) {
    globals::check_module(cx);
    intrinsics::check_unused_declarations(cx);
    for &global in &cx.top.globals {
        let cx = &cx.at(global);
        globals::check(cx, global);
        float::check_function(cx, global);
        undefined::check_function(cx, global);
        check_body(cx, global);
    }
}

fn check_body(cx: &Context<'_>, function: GlobalId) {
    for inst in cx.insts_of(function) {
        let cx = &cx.at(inst);
        attachments::check(cx, inst);
        debug_records::check(cx, inst);
        if let Some(call) = cx.call(inst) {
            calls::check(cx, &call);
            coroutines::check(cx, function, &call);
            intrinsics::check(cx, &call);
            operands::check(cx, &call);
        }
    }
}
