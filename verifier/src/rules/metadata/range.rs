//! Lists of integer ranges. Each range runs from its low bound up to its high one, and may wrap around.

use llvet_ir::{Feature, Integer, NodeId, Opcode, TypeId};

use super::Attached;
use crate::context::Context;

rules! {
    PLACE "range.place":
        "`!range` is on a `load` or a call, and `!noalias.addrspace` on an instruction that touches memory.";
    BOUNDS "range.bounds": "A list of ranges holds one or more pairs of integers of the type that it describes.";
    EMPTY "range.empty": "A range is not empty, and only that of an `!absolute_symbol` may be full.";
    ORDER "range.order": "Ranges come in signed order, and neither overlap nor touch.";
}

pub(super) fn on_value(cx: &Context<'_>, attached: &Attached<'_>) {
    let inst = &cx[attached.inst];
    if attached.is_for(
        cx,
        PLACE,
        matches!(inst.opcode, Opcode::Load | Opcode::Call | Opcode::Invoke),
        "a `load` or a call",
    ) {
        let ty = if cx.has(Feature::VectorRanges) { cx.scalar_type(inst.ty) } else { inst.ty };
        check(cx, attached.node, cx.int_width(ty), false);
    }
}

pub(super) fn on_address_space(cx: &Context<'_>, attached: &Attached<'_>) {
    use Opcode::*;
    let fits = matches!(cx[attached.inst].opcode, Load | Store | AtomicRmw | CmpXchg | Call);
    attached.is_for(cx, PLACE, fits, "an instruction that touches memory");
    check(cx, attached.node, cx.int_width(TypeId::I32), false);
}

/// Whether a range that is not empty holds `value`.
pub(crate) fn holds(low: &Integer, high: &Integer, value: &Integer) -> bool {
    if low < high { low <= value && value < high } else { low <= value || value < high }
}

/// Checks a list of ranges over integers of `bits` bits. With no width, what it describes is no integer.
pub(super) fn check(cx: &Context<'_>, node: NodeId, bits: Option<u32>, may_be_full: bool) {
    let Some(bits) = bits else {
        return fail!(cx, BOUNDS, "ranges can only describe an integer");
    };
    let elements = cx.elements(node);
    let is_pairs = !elements.is_empty() && elements.len().is_multiple_of(2);
    if !is_pairs {
        return fail!(cx, BOUNDS @ node,
            "a list of ranges must hold one or more pairs of bounds, not {} values", elements.len());
    }
    let mut bounds = Vec::new();
    for element in elements {
        let bound = element
            .as_value()
            .filter(|bound| cx.int_width(bound.ty) == Some(bits))
            .and_then(|bound| cx.as_int(bound.value));
        let Some(bound) = bound else {
            return fail!(cx, BOUNDS @ node, "each bound here must be an `i{bits}` number, and {} is not", element);
        };
        bounds.push(bound);
    }
    let ranges: Vec<_> = bounds.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
    // Early releases know equal bounds as empty or full only if they are 0 or -1.
    let escapes_notice =
        |bound: &Integer| !cx.has(Feature::EqualBoundsCheck) && !matches!(bound.to_i64(), Some(0 | -1));
    for &(low, high) in &ranges {
        if low == high && !(may_be_full && low.to_i64() == Some(-1) || escapes_notice(low)) {
            return fail!(cx, EMPTY @ node, "the range from {low} to {high} says nothing");
        }
    }
    let wrapping_pair = (ranges.len() > 2).then(|| (ranges[0], ranges[ranges.len() - 1]));
    for ((low, high), (next_low, next_high)) in ranges.windows(2).map(|pair| (pair[0], pair[1])).chain(wrapping_pair) {
        let holds = |low, high, value| (low != high || may_be_full) && holds(low, high, value);
        let problem = if holds(low, high, next_low) || holds(next_low, next_high, low) {
            "overlap"
        } else if next_low < low {
            "are out of order"
        } else if high == next_low || low == next_high {
            "touch, and should be one"
        } else {
            continue;
        };
        return fail!(cx, ORDER @ node, "the ranges from {low} to {high} and from {next_low} to {next_high} {problem}");
    }
}
