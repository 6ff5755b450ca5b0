//! What LLVM's documentation demands and LLVM does not check. These rules run only in strict mode, in a walk of
//! their own. They assume nothing that another rule checks, as that rule may have failed or be switched off.

mod attachments;
mod calls;
mod coroutines;
mod float;
mod globals;
mod intrinsics;
mod loops;

use llvet_ir::GlobalId;

use crate::Rule;
use crate::context::Context;

pub(super) const FILES: &[&[Rule]] = &[
    attachments::RULES,
    calls::RULES,
    coroutines::RULES,
    float::RULES,
    globals::RULES,
    intrinsics::RULES,
    loops::RULES,
];

pub(super) fn check(cx: &Context<'_>) {
    globals::check_module(cx);
    intrinsics::check_unused_declarations(cx);
    for &global in &cx.top.globals {
        let cx = &cx.at(global);
        globals::check(cx, global);
        float::check_function(cx, global);
        check_body(cx, global);
    }
}

fn check_body(cx: &Context<'_>, function: GlobalId) {
    for inst in cx.insts_of(function) {
        let cx = &cx.at(inst);
        attachments::check(cx, inst);
        if let Some(call) = cx.call(inst) {
            calls::check(cx, &call);
            coroutines::check(cx, function, &call);
            intrinsics::check(cx, &call);
        }
    }
}
