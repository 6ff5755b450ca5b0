//! The rules, by family, and which of them apply to what.

pub(crate) mod as_written;
mod attribute;
mod bitcode;
mod call;
mod cfg;
pub(crate) mod constant;
mod convergence;
mod debug_info;
mod exception;
mod global;
mod instruction;
mod intrinsic;
pub(crate) mod metadata;
mod phi;
mod ssa;
pub(crate) mod strict;
pub(crate) mod syntax;
mod text;
pub(crate) mod types;
mod use_type;

pub(crate) use attribute::suits as attribute_suits;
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
        use_type::RULES,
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
        text::FILES,
    ];
    folders.into_iter().flatten().flat_map(|rules| rules.iter().copied())
}

/// The rules that no one global answers for.
pub(crate) fn check_module(cx: &Context<'_>) {
    constant::check_used(cx);
    text::check_stand_ins(cx);
    global::check_module(cx);
    intrinsic::check_module(cx);
    metadata::check_module(cx);
    if cx.facts.options.is_strict() {
        strict::check(cx);
    }
}

pub(crate) fn check_globals(cx: &Context<'_>, index: &Index, globals: &[GlobalId]) {
    let mut flow = ControlFlow::default();
    for &global in globals {
        check_global(cx, global);
        if let Some(function) = cx[global].as_function().filter(|function| !function.blocks.is_empty()) {
            flow.compute(cx, &function.blocks);
            check_body(&cx.at(global), &Body::new(cx, index, global, function, &flow));
        }
    }
}

/// The rules for a global, its body aside.
fn check_global(cx: &Context<'_>, id: GlobalId) {
    let cx = &cx.at(id);
    global::check(cx, id);
    metadata::check_global(cx, id);
    debug_info::check_global(cx, id);
}

fn check_body(cx: &Context<'_>, body: &Body<'_>) {
    // Without terminators the edges are unknown, and every rule on them would only repeat that.
    let edges_are_known = cfg::blocks_end_in_terminators(cx, body);
    if edges_are_known {
        cfg::entry_has_no_predecessors(cx, body);
        exception::check_body(cx, body);
    }
    let mut calls = CallSummary::default();
    for &block in &body.function.blocks {
        if edges_are_known {
            phi::check_block(cx, body, block);
        }
        for &inst in &cx[block].insts {
            let cx = &cx.at(inst);
            ssa::check_operands(cx, body, inst, edges_are_known);
            check_inst(cx, body, inst, &mut calls);
            metadata::check_inst(cx, inst);
        }
    }
    global::check_arguments(cx, body);
    debug_info::check_body(cx, body);
    if calls.any_intrinsic {
        intrinsic::check_body(cx, body, edges_are_known);
    }
    if edges_are_known && (calls.any_intrinsic || calls.any_bundle) {
        convergence::check(cx, body);
    }
}

/// What a function's calls use, so that the rules on them all can be skipped where they cannot apply.
#[derive(Default)]
struct CallSummary {
    any_intrinsic: bool,
    any_bundle: bool,
}

fn check_inst(cx: &Context<'_>, body: &Body<'_>, inst: InstId, calls: &mut CallSummary) {
    match cx[inst].opcode {
        Opcode::Call | Opcode::Invoke | Opcode::CallBr => {
            let Some(call) = cx.call(inst) else { return };
            calls.any_intrinsic |= call.intrinsic.is_some();
            calls.any_bundle |= call.bundles().len() > 0;
            call::check(cx, body, &call);
        }
        Opcode::Ret | Opcode::Br | Opcode::Switch | Opcode::IndirectBr => cfg::check_branch(cx, body, inst),
        Opcode::Phi => phi::check_type(cx, inst),
        opcode if opcode.is_debug_record() => {}
        _ => instruction::check(cx, body, inst),
    }
}
