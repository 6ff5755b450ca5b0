//! Floating-point intrinsics, constrained ones included.

use llvet_ir::facts::names;
use llvet_ir::{Feature, Opcode, Predicate, TypeId};

use super::Site;
use crate::Rule;
use crate::context::Context;
use crate::rules::instruction::cast_shape;

rules! {
    CLASS_MASK "intrinsic.fpclass-mask" with FpclassMaskCheck:
        "The mask of `llvm.is.fpclass` has only the ten bits that name classes.";
    ROUND_TO_INTEGER "intrinsic.round-to-integer":
        "`llvm.lrint` and its kin turn floating-point numbers into as many integers.";
    ROUNDING "intrinsic.rounding-mode": "A rounding mode is one of the `round.*` strings.";
    EXCEPTIONS "intrinsic.exception-behavior": "An exception behaviour is one of the `fpexcept.*` strings.";
    PREDICATE "intrinsic.predicate": "The predicate of a comparing intrinsic is the name of a comparison.";
    CONVERSION "intrinsic.conversion": "A converting intrinsic obeys the rules of the cast that it stands for.";
}

pub(super) fn check(cx: &Context<'_>, site: &Site<'_>) {
    match site.name {
        names::IS_FPCLASS | names::VP_IS_FPCLASS => site.argument_is_below(cx, 1, CLASS_MASK, 1 << 10),
        names::LRINT | names::LLRINT => rounds_to_integer(cx, site, ROUND_TO_INTEGER.without(Feature::VectorLrint)),
        names::LROUND | names::LLROUND => rounds_to_integer(cx, site, ROUND_TO_INTEGER.without(Feature::VectorLround)),
        names::FPTRUNC_ROUND => {
            let fits = site.call.string(1).is_some_and(|mode| is_rounding_mode(mode) && mode != b"round.dynamic");
            site.needs(cx, ROUNDING, fits, "a fixed rounding mode such as `!\"round.upward\"`");
        }
        names::VP_FCMP if cx.has(Feature::VpOperandCheck) => compares(cx, site, Predicate::is_for_floats),
        names::VP_ICMP if cx.has(Feature::VpOperandCheck) => compares(cx, site, Predicate::is_for_integers),
        name => {
            if let Some(operation) = name.strip_prefix("experimental.constrained.") {
                constrained(cx, site, operation);
            } else if let Some(operation) = name.strip_prefix("vp.").filter(|_| cx.has(Feature::VpOperandCheck)) {
                converts(cx, site, operation);
            }
        }
    }
}

fn rounds_to_integer(cx: &Context<'_>, site: &Site<'_>, no_vectors: Rule) {
    let (from, to) = (cx.lanes(site.args[0].ty), cx.lanes(site.result));
    site.converts(cx, ROUND_TO_INTEGER, from == to, "they differ in their lanes");
    site.converts(cx, no_vectors, from.is_none() || from != to, "it takes no vectors");
}

fn is_rounding_mode(mode: &[u8]) -> bool {
    matches!(
        mode.strip_prefix(b"round."),
        Some(b"dynamic" | b"tonearest" | b"tonearestaway" | b"downward" | b"upward" | b"towardzero")
    )
}

fn constrained(cx: &Context<'_>, site: &Site<'_>, operation: &str) {
    let last = site.call.signature.params.len() - 1;
    let has_rounding = last > 0 && site.args[last - 1].ty == TypeId::METADATA;
    match site.name {
        names::EXPERIMENTAL_CONSTRAINED_FCMP | names::EXPERIMENTAL_CONSTRAINED_FCMPS => {
            compares(cx, site, Predicate::is_for_floats)
        }
        names::EXPERIMENTAL_CONSTRAINED_LRINT
        | names::EXPERIMENTAL_CONSTRAINED_LLRINT
        | names::EXPERIMENTAL_CONSTRAINED_LROUND
        | names::EXPERIMENTAL_CONSTRAINED_LLROUND => rounds_to_integer(cx, site, ROUND_TO_INTEGER),
        _ => converts(cx, site, operation),
    }
    if has_rounding && !operation.starts_with("fcmp") {
        site.needs(
            cx,
            ROUNDING,
            site.call.string(last - 1).is_some_and(is_rounding_mode),
            "a rounding mode such as `!\"round.dynamic\"`",
        );
    }
    let fits = matches!(site.call.string(last), Some(b"fpexcept.ignore" | b"fpexcept.maytrap" | b"fpexcept.strict"));
    site.needs(
        cx,
        EXCEPTIONS,
        fits,
        "`!\"fpexcept.ignore\"`, `!\"fpexcept.maytrap\"` or `!\"fpexcept.strict\"` as its last argument",
    );
}

fn compares(cx: &Context<'_>, site: &Site<'_>, suits: fn(Predicate) -> bool) {
    let predicate =
        site.call.string(2).and_then(Predicate::from_keyword).filter(|&predicate| predicate < Predicate::True);
    site.needs(cx, PREDICATE, predicate.is_some_and(suits), "the name of a comparison that suits its operands");
}

/// Checks `operation` if it is a conversion.
fn converts(cx: &Context<'_>, site: &Site<'_>, operation: &str) {
    // The constrained `trunc` rounds a float.
    let is_cast = |&opcode: &Opcode| opcode != Opcode::Trunc || site.name.starts_with("vp.");
    let opcode = Opcode::from_keyword(operation.as_bytes()).filter(is_cast);
    let Some((takes, gives, width)) = opcode.and_then(cast_shape) else { return };
    let (from, to) = (site.args[0].ty, site.result);
    if !cx.holds(from, takes) || !cx.holds(to, gives) {
        return site.converts(cx, CONVERSION, false, &format!("it turns {} into {}", takes.plural(), gives.plural()));
    }
    let minds_scale = cx.has(Feature::ScalableConversionCheck) || site.name.starts_with("vp.");
    let lanes = |ty| cx.lanes(ty).map(|lanes| (lanes.count, lanes.scalable && minds_scale));
    site.converts(cx, CONVERSION, lanes(from) == lanes(to), "they differ in their lanes");
    if let Some(width) = width {
        let because = if width.is_lt() { "the result must be narrower" } else { "the result must be wider" };
        site.converts(cx, CONVERSION, cx.scalar_bits(to).cmp(&cx.scalar_bits(from)) == width, because);
    }
}
