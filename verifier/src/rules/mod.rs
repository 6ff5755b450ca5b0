//! The rules, by family, and which of them apply to what.

pub(crate) mod attribute;
pub(crate) mod call;
mod cfg;
pub(crate) mod constant;
mod convergence;
pub(crate) mod debug_info;
mod exception;
pub(crate) mod global;
mod instruction;
mod intrinsic;
pub(crate) mod metadata;
mod phi;
pub(crate) mod ssa;
mod stand_in;
mod strict;
pub(crate) mod syntax;
pub(crate) mod types;
mod use_list;

use llvet_ir::{ControlFlow, GlobalId, InstId, Opcode};

use crate::Rule;
use crate::analysis::{Body, Index};
use crate::context::Context;

pub(crate) fn all() -> impl Iterator<Item = Rule> {
    let files = &[
        cfg::RULES,
        constant::RULES,
        convergence::RULES,
        phi::RULES,
        ssa::RULES,
        syntax::RULES,
        types::RULES,
        use_list::RULES,
        crate::upgrade::RULES,
    ];
    let folders = [
        files,
        attribute::FILES,
        call::FILES,
        debug_info::FILES,
        exception::FILES,
        global::FILES,
        instruction::FILES,
        intrinsic::FILES,
        metadata::FILES,
        strict::FILES,
    ];
    folders.into_iter().flatten().flat_map(|rules| rules.iter().copied())
}

/// The rules that look at what an upgrade may remove.
pub(crate) fn check_as_written(cx: &Context<'_>) {
    constant::check_all(cx);
    call::later_blocks_are_in_the_callers_space(cx);
    use_list::check(cx);
    debug_info::one_format(cx);
}

/// The rules that no one global answers for.
pub(crate) fn check_module(cx: &Context<'_>) {
    constant::check_used(cx);
    stand_in::users_suit_the_real_type(cx);
    global::check_module(cx);
    intrinsic::check_module(cx);
    metadata::check_module(cx);
    if cx.facts.options.is_strict() {
        strict::check(cx);
    }
}

/// Whether LLVM's reader checks a rule on the instructions of a body, and does not leave it to the verifier.
pub(crate) fn is_checked_on_reading(rule: Rule) -> bool {
    let families = ["aggregate", "arithmetic", "gep", "select", "type", "vector"];
    let ids = "ssa.type cfg.terminator cfg.return-type cfg.condition cfg.repeated-case call.argument-type \
        call.argument-count memory.pointer memory.pointee alloca.count atomic.ordering atomic.alignment \
        atomic.exchange";
    families.contains(&rule.family())
        || rule.family() == "cast" && rule != instruction::ADDRESS_WIDTH
        || ids.split(' ').any(|id| id == rule.id())
}

pub(crate) fn check_globals(cx: &Context<'_>, index: &Index, globals: &[GlobalId]) {
    let mut flow = ControlFlow::default();
    for &global in globals {
        check_global(cx, global);
        if let Some(function) = cx[global].as_function().filter(|function| !function.blocks.is_empty()) {
            flow.compute(cx, &function.blocks);
            check_body(&Body::new(cx, index, global, function, &flow));
        }
    }
}

/// The rules for a global, its body aside.
fn check_global(cx: &Context<'_>, id: GlobalId) {
    cx.at.set(cx[id].at);
    global::check(cx, id);
    metadata::check_global(cx, id);
    debug_info::check_global(cx, id);
}

fn check_body(body: &Body<'_>) {
    // Without terminators the edges are unknown, and every rule on them would only repeat that.
    let edges_are_known = body.passes(|| cfg::blocks_end_in_terminators(body));
    if edges_are_known {
        cfg::entry_has_no_predecessors(body);
        exception::check_body(body);
    }
    let mut calls = CallSummary::default();
    for &block in &body.function.blocks {
        if edges_are_known {
            phi::check_block(body, block);
        }
        for &inst in &body[block].insts {
            body.at.set(body[inst].at);
            ssa::check_operands(body, inst, edges_are_known);
            check_inst(body, inst, &mut calls);
            metadata::check_inst(body, inst);
        }
    }
    body.at.set(body[body.id].at);
    global::check_arguments(body);
    debug_info::check_body(body);
    if calls.any_intrinsic {
        intrinsic::check_body(body, edges_are_known);
    }
    if edges_are_known && (calls.any_intrinsic || calls.any_bundle) {
        convergence::check(body);
    }
}

/// What a function's calls use, so that the rules on them all can be skipped where they cannot apply.
#[derive(Default)]
struct CallSummary {
    any_intrinsic: bool,
    any_bundle: bool,
}

fn check_inst(body: &Body<'_>, inst: InstId, calls: &mut CallSummary) {
    match body[inst].opcode {
        Opcode::Call | Opcode::Invoke | Opcode::CallBr => {
            let Some(call) = body.call(inst) else { return };
            calls.any_intrinsic |= call.intrinsic.is_some();
            calls.any_bundle |= call.bundles().len() > 0;
            call::check(body, &call);
        }
        Opcode::Ret | Opcode::Br | Opcode::Switch | Opcode::IndirectBr => cfg::check_branch(body, inst),
        Opcode::Phi => phi::check_type(body, inst),
        opcode if opcode.is_debug_record() => {}
        _ => instruction::check(body, inst),
    }
}
