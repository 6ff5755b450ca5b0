//! The string attributes that LLVM knows.

use llvet_ir::facts::{Architecture, AttrKind, StringAttr};
use llvet_ir::{AllocKind, AttrSet, Attribute, Feature, Signature, Symbol, TypeId};

use super::vector_abi;
use crate::context::Context;

rules! {
    BOOLEAN "attribute.boolean": "A string attribute that is a switch is `\"true\"`, `\"false\"` or empty.";
    CHOICE "attribute.choice": "A string attribute with a fixed set of values has one of them.";
    NUMBER "attribute.number": "A string attribute that is a count is a decimal number of 32 bits.";
    SECTION "attribute.patchable-section" with PatchableSectionCheck:
        "`\"patchable-function-entry-section\"` is not empty.";
    SIGNING_KEY "attribute.signing-key" with SigningKeyCheck:
        "`\"sign-return-address-key\"` comes with `\"sign-return-address\"`.";
    SME "attribute.sme" with StreamingModeCheck:
        "A function has one streaming mode, one ZA state and one ZT0 state at most.";
    ZEROED_VARIANT "attribute.zeroed-variant" with ZeroedVariantCheck:
        "`\"alloc-variant-zeroed\"` names a zeroing allocator of the same family and type.";
    VECTOR_VARIANT "attribute.vector-variant" with VectorVariantCheck:
        "`\"vector-function-abi-variant\"` is a vector ABI name that suits the function.";
    MODULAR_FORMAT "attribute.modular-format" with ModularFormatCheck:
        "`\"modular-format\"` has five parts or more, and the third is a parameter's number.";
    TARGET_FEATURES "attribute.target-features" with TargetFeaturesCheck:
        "Each of the `\"target-features\"` starts with `+` or `-`.";
    EVEX512 "attribute.evex512" with Evex512Check:
        "On x86, a function with AVX-512 and `-evex512` takes and returns no vector of 512 bits.";
}

/// Of each of these groups, a function has one attribute at most.
const SME_STATES: &[(Feature, &[&str])] = {
    const ZA: [&str; 6] =
        ["aarch64_new_za", "aarch64_in_za", "aarch64_inout_za", "aarch64_out_za", "aarch64_preserves_za", AGNOSTIC];
    const ZT0: [&str; 6] = [
        "aarch64_new_zt0",
        "aarch64_in_zt0",
        "aarch64_inout_zt0",
        "aarch64_out_zt0",
        "aarch64_preserves_zt0",
        AGNOSTIC,
    ];
    &[
        (Feature::StreamingModeCheck, &["aarch64_pstate_sm_enabled", "aarch64_pstate_sm_compatible"]),
        (Feature::PstateZaCheck, &["aarch64_pstate_za_new", "aarch64_pstate_za_preserved"]),
        (Feature::PstateZaCheck, &["aarch64_pstate_za_new", "aarch64_pstate_za_shared"]),
        (Feature::ZaStateCheck, &ZA),
        (Feature::Zt0StateCheck, &ZT0),
    ]
};

const AGNOSTIC: &str = "aarch64_za_state_agnostic";

fn strings<'a>(cx: &'a Context<'_>, set: AttrSet) -> impl Iterator<Item = (Symbol, &'a [u8])> {
    cx[set].iter().filter_map(|attribute| match *attribute {
        Attribute::String(key, value) => Some((key, &cx[value])),
        _ => None,
    })
}

/// These are checked on parameters too.
pub(super) fn booleans(cx: &Context<'_>, set: AttrSet) {
    for (key, value) in strings(cx, set) {
        let is_switch = StringAttr::lookup(&cx[key], cx.version()) == Some(StringAttr::Boolean);
        let fits = !is_switch || matches!(value, b"" | b"true" | b"false");
        ensure!(cx, fits, BOOLEAN @ key, "{} is `\"true\"` or `\"false\"`, not {}", key, value);
    }
}

pub(super) fn check(cx: &Context<'_>, set: AttrSet, signature: &Signature) {
    booleans(cx, set);
    for (key, value) in strings(cx, set) {
        is_known_choice(cx, key, value);
        let parts = || value.split(|&byte| byte == b',');
        match &cx[key] {
            b"patchable-function-prefix" | b"patchable-function-entry" | b"warn-stack-size" => {
                ensure!(cx, decimal(value).is_some(), NUMBER @ key, "{} takes a number, not {}", key, value);
            }
            b"patchable-function-entry-section" => {
                ensure!(cx, !value.is_empty(), SECTION @ key, "{} names no section", key)
            }
            b"sign-return-address-key" => {
                let is_signed = cx.string_attribute(set, "sign-return-address").is_some();
                ensure!(cx, is_signed, SIGNING_KEY @ key, "{} needs `\"sign-return-address\"` beside it", key);
            }
            b"alloc-variant-zeroed" => names_zeroing_twin(cx, set, key, value, signature),
            b"vector-function-abi-variant" => {
                let fits = vector_abi::is_variant_of(cx, value, signature);
                ensure!(cx, fits, VECTOR_VARIANT @ key,
                    "{} is not the name of a vector variant of this function", value);
            }
            b"modular-format" if parts().count() < 5 => {
                fail!(cx, MODULAR_FORMAT @ key, "{} has fewer than five parts", value)
            }
            b"modular-format" => {
                let last = signature.params.len() + usize::from(signature.vararg);
                let fits = parts().nth(2).and_then(decimal).is_some_and(|first| (1..=last).contains(&(first as usize)));
                ensure!(cx, fits, MODULAR_FORMAT @ key,
                    "the third part of {} must be a parameter's number, from 1 to {last}", value);
            }
            b"target-features" if !value.is_empty() => {
                has_registers_for_its_vectors(cx, key, value, signature);
                if let Some(feature) = parts().find(|feature| !matches!(feature.first(), Some(b'+' | b'-'))) {
                    fail!(cx, TARGET_FEATURES @ key, "the target feature {} does not start with `+` or `-`", feature);
                }
            }
            _ => {}
        }
    }
    for &(check, group) in SME_STATES {
        let mut present = group.iter().filter(|key| cx.string_attribute(set, key).is_some());
        if let Some((first, second)) = present.next().zip(present.next()) {
            let rule = SME.with(if *second == AGNOSTIC { Feature::AgnosticZaCheck } else { check });
            fail!(cx, rule, "`\"{first}\"` and `\"{second}\"` contradict each other");
        }
    }
}

fn has_registers_for_its_vectors(cx: &Context<'_>, key: Symbol, features: &[u8], signature: &Signature) {
    let lists = |feature: &str| memchr::memmem::find(features, feature.as_bytes()).is_some();
    if cx.enforces(EVEX512) && cx.facts.architecture == Architecture::X86 && lists("+avx512f") && lists("-evex512") {
        let is_wide =
            |&&ty: &&TypeId| cx.lanes(ty).is_some_and(|lanes| !lanes.scalable) && cx.primitive_bits(ty).0 as u32 >= 512;
        if let Some(&ty) = signature.params.iter().chain([&signature.result]).find(is_wide) {
            fail!(cx, EVEX512 @ key, "{} cannot be passed with `-evex512`", ty);
        }
    }
}

fn is_known_choice(cx: &Context<'_>, key: Symbol, value: &[u8]) {
    use Feature::*;
    const DENORMAL_MODES: &[&str] = &["ieee", "preserve-sign", "positive-zero", "dynamic", ""];
    let (rule, choices, parts): (_, &[&str], usize) = match (&cx[key], value) {
        (b"frame-pointer", b"reserved") => (CHOICE.without(ReservedFramePointer), &["all", "non-leaf", "none"], 1),
        (b"frame-pointer", b"non-leaf-no-reserve") => {
            (CHOICE.without(UnreservedFramePointer), &["all", "non-leaf", "none"], 1)
        }
        (b"frame-pointer", _) => (CHOICE, &["all", "non-leaf", "none"], 1),
        (b"sign-return-address", _) => (CHOICE.with(BranchProtectionCheck), &["none", "all", "non-leaf"], 1),
        (b"sign-return-address-key", _) => (CHOICE.with(BranchProtectionCheck), &["a_key", "b_key"], 1),
        (b"branch-target-enforcement", b"") if cx.has(BareBranchProtection) => return,
        (b"branch-target-enforcement", _) => (CHOICE.with(BranchProtectionCheck), &["true", "false"], 1),
        (b"branch-protection-pauth-lr" | b"guarded-control-stack", _) => {
            (CHOICE.with(ControlStackCheck), &["true", "false", ""], 1)
        }
        (b"denormal-fp-math" | b"denormal-fp-math-f32", _) => (CHOICE.with(DenormalModeCheck), DENORMAL_MODES, 2),
        _ => return,
    };
    if !value.splitn(parts, |&byte| byte == b',').all(|part| choices.iter().any(|choice| choice.as_bytes() == part)) {
        let listed = choices.join(", ");
        fail!(cx, rule @ key, "{} cannot be {}; it takes one of: {}", key, value, listed.trim_end_matches(", "));
    }
}

fn decimal(text: &[u8]) -> Option<u32> {
    str::from_utf8(text).ok().filter(|text| !text.starts_with('+'))?.parse().ok()
}

fn names_zeroing_twin(cx: &Context<'_>, set: AttrSet, key: Symbol, name: &[u8], signature: &Signature) {
    if name.is_empty() {
        return fail!(cx, ZEROED_VARIANT @ key, "{} names no function", key);
    }
    let Some((twin, function)) = cx.global_named(name).and_then(|id| Some((id, cx[id].as_function()?))) else { return };
    let (theirs, family) = (function.attributes.function, cx.string_attribute(set, "alloc-family"));
    let problem = match cx.attribute(theirs, AttrKind::AllocKind) {
        _ if family.is_some() && family != cx.string_attribute(theirs, "alloc-family") => {
            "is of another `\"alloc-family\"`"
        }
        _ if cx.signature(cx[twin].value_type) != Some(signature) => "has another type",
        Some(Attribute::AllocKind(kind)) if kind.contains(AllocKind::ZEROED) => return,
        _ => "lacks `allockind(\"zeroed\")`",
    };
    fail!(cx, ZEROED_VARIANT @ key, "{} cannot be the zeroing variant, since it {problem}", twin);
}
