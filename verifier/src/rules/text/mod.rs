//! The rules that only text can break, since they depend on the order or the spelling of its lines.

mod stand_in;
mod use_list;

use llvet_ir::{ConstantKind, Feature, Form, GlobalId, Operand};

use super::{types, use_type};
use crate::Rule;
use crate::analysis::first_debug_call;
use crate::context::Context;

pub(super) const FILES: &[&[Rule]] = &[RULES, use_list::RULES];

rules! {
    FORMAT "debug-info.mixed-format" with DebugRecords:
        "A module has debug records or calls to `llvm.dbg.*`, not both.";
}

pub(super) fn check(cx: &Context<'_>) {
    if cx.form() == Form::Text {
        later_blocks_are_in_the_callers_space(cx);
        early_uses_have_a_body(cx);
        use_list::check(cx);
        one_format(cx);
    }
}

pub(super) fn check_stand_ins(cx: &Context<'_>) {
    if cx.form() == Form::Text {
        stand_in::users_suit_the_real_type(cx);
    }
}

/// LLVM gives the address of a block that it has not read yet the type of its first use. A callee has none written, and
/// is taken to be in the address space of the caller.
fn later_blocks_are_in_the_callers_space(cx: &Context<'_>) {
    let space = |function: GlobalId| cx.address_space(cx[function].ty);
    let is_block = |id: llvet_ir::ConstantId| matches!(cx[id].kind, ConstantKind::BlockAddress(..));
    if cx.functions().all(|(function, _)| space(function) == Some(0)) || !cx.constant_ids().any(is_block) {
        return;
    }
    let first_users = cx.first_users();
    for (caller, inst) in cx.functions().flat_map(|(id, _)| cx.insts_of(id).map(move |inst| (id, inst))) {
        let Some(callee) = cx.call_site(inst).map(|call| call.callee) else { continue };
        if let Some(&ConstantKind::BlockAddress(owner, _)) = cx.as_constant(callee.value).map(|callee| &callee.kind) {
            let cx = &cx.at(inst);
            let is_settled = cx.is_further_up(owner, caller) || cx.is_further_up(first_users[&callee.value], inst);
            ensure!(cx, is_settled || space(owner) == space(caller), use_type::TYPE @ callee,
                "{} is in another address space than {}, so it must be defined before it is called", owner, caller);
        }
    }
}

/// LLVM makes a stand-in for a result that it has yet to read, and cannot while the result's struct is still opaque.
fn early_uses_have_a_body(cx: &Context<'_>) {
    if !cx.top.structs.last().is_some_and(|&last| cx.is_defined_late(last)) {
        return;
    }
    for user in cx.insts() {
        let cx = &cx.at(user);
        let is_early = |operand: &&Operand| operand.value.as_inst().is_some_and(|inst| !cx.is_further_up(inst, user));
        for operand in cx.operands(user).iter().filter(is_early).filter(|operand| cx.is_opaque_here(operand.ty)) {
            fail!(cx, types::FIRST_CLASS.with(Feature::OpaqueValueCheck) @ *operand,
                "{} is used before its definition, so {} needs its body by now", *operand, operand.ty);
        }
    }
}

fn one_format(cx: &Context<'_>) {
    if cx.has(Feature::DebugRecords)
        && let Some(call) = first_debug_call(cx)
        && let Some(record) = cx.insts().find(|&inst| cx[inst].opcode.is_debug_record())
    {
        report!(cx, FORMAT @ call, "this module has debug records, so it cannot also call `llvm.dbg.*`")
            .note(record, "a debug record");
    }
}
