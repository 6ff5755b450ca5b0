//! What LLVM's reader checks of things that an upgrade goes on to replace or remove.

use llvet_ir::{Entity, Form, GlobalId, Inst, InstId, Opcode, TypeId};
use rustc_hash::FxHashSet;

use super::{attribute, bitcode, call, constant, global, instruction, text, use_type};
use crate::Diagnostic;
use crate::context::Context;

pub(crate) fn check_module(cx: &Context<'_>) {
    cx.assumed(constant::check_all);
    bitcode::check(cx);
    text::check(cx);
}

pub(crate) fn check_declarations(cx: &Context<'_>, functions: &[GlobalId]) {
    for &id in functions {
        let cx = &cx.at(id);
        cx.assumed(|cx| {
            global::check_as_written(cx, id);
            cx[id].as_function().into_iter().for_each(|function| attribute::check_as_written(cx, id, function));
        });
    }
}

pub(crate) fn check_calls(cx: &Context<'_>, calls: &[(InstId, GlobalId)]) {
    calls.iter().filter_map(|&(inst, _)| cx.call(inst)).for_each(|call| call::check_as_written(cx, &call));
}

/// A call that is made anew may get another type.
pub(crate) fn results_are_used_as_written(cx: &Context<'_>, calls: &[(InstId, GlobalId)]) {
    let results: FxHashSet<_> = calls.iter().map(|call| call.0).filter(|&inst| cx[inst].ty != TypeId::VOID).collect();
    if !results.is_empty() {
        cx.for_each_operand(|operand, user| {
            if operand.value.as_inst().is_some_and(|inst| results.contains(&inst)) {
                use_type::has_written_type(&cx.at(user), operand);
            }
        });
    }
}

/// Whether LLVM's reader finds this fault of a body, and does not leave it to the verifier.
pub(crate) fn is_found_on_reading(cx: &Context<'_>, fault: &Diagnostic) -> bool {
    let rule = fault.rule;
    if let Entity::Inst(inst) = fault.primary.entity {
        let Inst { opcode, ty, .. } = cx[inst];
        let is_update = opcode == Opcode::AtomicRmw && cx.form() == Form::Text;
        match rule.id() {
            "type.first-class" if ty == TypeId::METADATA => return false,
            // The reader rounds a size up to whole bytes.
            "atomic.size" if is_update => return !cx.type_facts(ty).bits.div_ceil(8).is_power_of_two(),
            _ if is_update && rule.family() == "atomic" => return true,
            _ => {}
        }
    }
    let families = ["aggregate", "arithmetic", "gep", "select", "type", "vector"];
    let ids = "ssa.type cfg.terminator cfg.return-type cfg.condition cfg.repeated-case call.argument-type \
        call.argument-count memory.pointer memory.pointee alloca.count atomic.ordering atomic.alignment \
        atomic.exchange asm.constraint-syntax asm.constraint-order asm.signature cfg.target attribute.position";
    families.contains(&rule.family())
        || rule.family() == "cast" && rule != instruction::ADDRESS_WIDTH
        || ids.split(' ').any(|id| id == rule.id())
}
