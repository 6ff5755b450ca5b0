//! `!prof`

use llvet_ir::{Feature, Metadata, NodeId, Opcode};

use super::Attached;
use crate::context::Context;
use crate::report::count;

rules! {
    KIND "prof.kind": "`!prof` holds the name of a kind of profile that suits its place, and then data.";
    WEIGHT_COUNT "prof.weight-count":
        "Branch weights are on an instruction that chooses, with one weight for each choice.";
    WEIGHT "prof.weight": "Each branch weight is an integer.";
    UNKNOWN "prof.unknown" with ProfileKindCheck:
        "An `unknown` profile stands where weights could, and names the pass that lost them.";
    VALUES "prof.value-profile" with ProfileKindCheck:
        "A value profile has a known kind, a total, and pairs of a value and a count.";
    ENTRY_COUNT "prof.entry-count": "A function's `!prof` is an entry count with a constant.";
}

/// The kinds of value profile: indirect call targets and sizes, which only calls have, and then vtables.
const CALL_PROFILES: u64 = 2;
const VALUE_PROFILES: u64 = 3;

const KNOWN_KINDS: &str = "`!\"branch_weights\"` or `!\"VP\"`, and then data";

pub(super) fn check(cx: &Context<'_>, attached: &Attached<'_>) {
    let elements = cx.elements(attached.node);
    let (inst, knows_kinds) = (attached.inst, cx.has(Feature::ProfileKindCheck));
    let choices = match cx[inst].opcode {
        Opcode::Br | Opcode::Switch | Opcode::IndirectBr => {
            cx.operands(inst).iter().filter(|o| o.value.as_block().is_some()).count()
        }
        Opcode::CallBr if cx.has(Feature::CallbrWeights) => {
            cx.call_site(inst).map_or(0, |call| call.destinations.len())
        }
        Opcode::Select | Opcode::Invoke => 2,
        Opcode::Call => 1,
        _ => 0,
    };
    match (elements.first().and_then(|&name| cx.text(name)), elements.get(1..).unwrap_or_default()) {
        (Some(b"unknown"), data) if knows_kinds => {
            attached.is_for(cx, UNKNOWN, choices > 0, "an instruction that could have branch weights");
            names_a_pass(cx, attached.node, data);
        }
        (Some(b"branch_weights"), data @ [_, ..]) => branch_weights(cx, attached, data, choices),
        (Some(b"VP"), data @ [_, ..]) if knows_kinds => value_profile(cx, attached, data),
        (Some(_), [_, ..]) => _ = attached.holds(cx, KIND.with(Feature::ProfileKindCheck), false, KNOWN_KINDS),
        _ => _ = attached.holds(cx, KIND, false, KNOWN_KINDS),
    }
}

fn branch_weights(cx: &Context<'_>, attached: &Attached<'_>, data: &[Metadata], choices: usize) {
    let weights = match data {
        [Metadata::String(_), weights @ ..] if cx.has(Feature::WeightOrigins) && !weights.is_empty() => weights,
        _ => data,
    };
    if attached.is_for(cx, WEIGHT_COUNT, choices > 0, "an instruction that chooses or calls") {
        let fits = weights.len() == choices || weights.len() == 1 && cx[attached.inst].opcode == Opcode::Invoke;
        attached.holds(cx, WEIGHT_COUNT, fits, &count(choices, "weight"));
    }
    attached.holds(cx, WEIGHT, weights.iter().all(|&weight| cx.integer(weight).is_some()), "integers as weights");
}

fn value_profile(cx: &Context<'_>, attached: &Attached<'_>, data: &[Metadata]) {
    let kind =
        cx.truncated(data[0]).filter(|&kind| kind < VALUE_PROFILES && data.len() >= 4 && data.len().is_multiple_of(2));
    attached.holds(
        cx,
        VALUES,
        kind.is_some(),
        "`!\"VP\"`, then as integers a kind from 0 to 2, a total, and one or more pairs of a value and a count",
    );
    attached.is_for(
        cx,
        VALUES,
        kind.is_none_or(|kind| kind >= CALL_PROFILES) || cx[attached.inst].opcode.is_call(),
        "a call",
    );
}

fn names_a_pass(cx: &Context<'_>, node: NodeId, data: &[Metadata]) {
    match data {
        [] => fail!(cx, UNKNOWN.without(Feature::UnknownProfiles) @ node, "an `unknown` profile must name a pass"),
        &[pass] if cx.text(pass).is_some_and(|pass| !pass.is_empty()) => {
            fail!(cx, UNKNOWN.without(Feature::NamedUnknownProfiles) @ node, "an `unknown` profile cannot name a pass")
        }
        _ => fail!(cx, UNKNOWN @ node, "an `unknown` profile can go on with the name of a pass, and nothing more"),
    }
}

pub(super) fn on_function(cx: &Context<'_>, node: NodeId) {
    let elements = cx.elements(node);
    match (elements.first().and_then(|&name| cx.text(name)), elements.get(1..).unwrap_or_default()) {
        (Some(b"unknown"), data) if cx.has(Feature::NamedUnknownProfiles) => names_a_pass(cx, node, data),
        (Some(b"function_entry_count" | b"synthetic_function_entry_count"), [Metadata::Value(_), ..]) => {}
        _ => {
            fail!(cx, ENTRY_COUNT @ node, "a function's `!prof` must hold `!\"function_entry_count\"` and a count")
        }
    }
}
