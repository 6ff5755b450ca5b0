//! The protocol for preallocated arguments: one `setup`, any number of `arg`s, and then one call or a `teardown`.

use llvet_ir::Value;
use llvet_ir::facts::{AttrKind, names};

use super::Site;
use crate::analysis::Call;
use crate::context::Context;
use crate::report::count;

rules! {
    TOKEN "preallocated.token": "`llvm.call.preallocated.arg` and `.teardown` take the token of a `.setup`.";
    ARGUMENT "preallocated.argument":
        "`llvm.call.preallocated.arg` has a `preallocated` type, and a constant index that its setup covers.";
    CALL "preallocated.call":
        "A setup is for one call, which has it in a bundle and takes as many `preallocated` arguments as it set up.";
}

pub(super) fn check(cx: &Context<'_>, site: &Site<'_>) {
    if site.name == names::CALL_PREALLOCATED_SETUP {
        return setup(cx, site);
    }
    let is_setup = cx.intrinsic_call(site.args[0].value, names::CALL_PREALLOCATED_SETUP).is_some();
    site.argument_is(cx, 0, TOKEN, is_setup, "the result of `llvm.call.preallocated.setup`");
    if site.name == names::CALL_PREALLOCATED_ARG {
        site.needs(cx, ARGUMENT, site.call.has(AttrKind::Preallocated), "a `preallocated(T)` attribute on the call");
    }
}

fn setup(cx: &Context<'_>, site: &Site<'_>) {
    let token = Value::Inst(site.call.id);
    let total = site.call.constant(0);
    site.argument_is(cx, 0, CALL, total.is_some(), "a constant");
    let Some(total) = total else { return };
    let mut consumer = None;
    for user in site.body.uses(token).iter().map(|used| used.user) {
        let Some(call) = cx.call(user) else {
            return fail!(cx, CALL @ user, "only a call can use the token {}", token);
        };
        match call.name() {
            names::CALL_PREALLOCATED_TEARDOWN => {}
            names::CALL_PREALLOCATED_ARG => {
                let fits = call.constant(1).is_some_and(|index| index < total && total <= i32::MAX as u64);
                ensure!(cx, fits, ARGUMENT @ user,
                    "the index must be a constant below {total}, which is how many {} sets up", token);
            }
            _ => {
                if consumer.replace(user).is_some() {
                    return fail!(cx, CALL @ user, "{} is used by a call already", token);
                }
                consumes(cx, &call, token, total);
            }
        }
    }
}

fn consumes(cx: &Context<'_>, call: &Call<'_>, token: Value, total: u64) {
    let taken = (0..call.arguments.len()).filter(|&index| call.argument_has(index, AttrKind::Preallocated)).count();
    let fits = taken > 0 && taken as u64 == total;
    if !fits {
        return fail!(cx, CALL @ call.id,
            "{} sets up {total}, but this call takes {}", token, count(taken, "`preallocated` argument"));
    }
    let is_bundled =
        call.bundle("preallocated").and_then(|inputs| inputs.first()).is_some_and(|input| input.value == token);
    ensure!(cx, is_bundled, CALL @ call.id, "this call must take {} in a `\"preallocated\"` bundle", token);
}
