//! The operand bundles of `llvm.assume`, each of which states an attribute.

use llvet_ir::facts::{AttrKind, AttrPosition, StringAttr};
use llvet_ir::{Feature, Operand, Symbol, Version};

use super::Site;
use crate::context::Context;

rules! {
    CONDITION "assume.condition" with AssumeConditionCheck: "An `llvm.assume` with bundles has the condition `true`.";
    TAG "assume.tag": "The tag of an assumption is an attribute's name, `ignore` or `separate_storage`.";
    OPERANDS "assume.operands": "An assumption has the operands that its attribute needs.";
}

pub(super) fn check(cx: &Context<'_>, site: &Site<'_>) {
    if site.call.bundles().len() > 0 {
        site.argument_is(cx, 0, CONDITION, site.call.constant(0) == Some(1), "`true` when there are bundles");
    }
    for (tag, inputs) in site.call.bundles() {
        // LLVM looks no further than a bundle that is no keyword attribute, and early releases than one of two others.
        let kind = check_bundle(cx, tag, inputs);
        let is_special = kind == Some(AttrKind::Alignment) || cx[tag] == *b"separate_storage";
        let is_last = if is_special { !cx.has(Feature::AssumeLaterBundleCheck) } else { kind.is_none() };
        if is_last {
            return;
        }
    }
}

fn check_bundle(cx: &Context<'_>, tag: Symbol, inputs: &[Operand]) -> Option<AttrKind> {
    let version = cx.version();
    let (is_pointer, is_int) = (|input: &Operand| cx.is_pointer(input.ty), |input: &Operand| cx.is_int(input.ty));
    let kind = AttrKind::from_name(&cx[tag]).filter(|kind| kind.versions().contains(version));
    let (fits, wanted) = match kind {
        None if cx[tag] == *b"separate_storage" && cx.has(Feature::AssumeSeparateStorage) => {
            (inputs.len() == 2 && inputs.iter().all(is_pointer), "two pointers")
        }
        None if cx[tag] == *b"ignore" || StringAttr::lookup(&cx[tag], version).is_some() => {
            (inputs.len() <= 2, "at most two values")
        }

        None => {
            fail!(cx, TAG @ tag, "{} is not the name of an attribute", tag);
            return None;
        }
        Some(AttrKind::Alignment) => {
            let fits = (2..=3).contains(&inputs.len()) && is_pointer(&inputs[0]) && inputs[1..].iter().all(is_int);
            (fits, "a pointer, an integer, and perhaps an integer offset")
        }
        Some(AttrKind::Dereferenceable) if cx.has(Feature::AssumeVariableSize) => {
            (matches!(inputs, [pointer, size] if is_pointer(pointer) && is_int(size)), "a pointer and an integer")
        }
        Some(kind) if takes_number(kind, version) => {
            (matches!(inputs, [_, number] if cx.as_int(number.value).is_some()), "a value and a constant integer")
        }
        Some(kind) if kind.applies_to(AttrPosition::Parameter, version) => (inputs.len() == 1, "one value"),
        Some(_) => (inputs.is_empty(), "nothing"),
    };
    ensure!(cx, fits, OPERANDS @ tag, "an assumption of {} takes {wanted}", tag);
    kind
}

fn takes_number(kind: AttrKind, version: Version) -> bool {
    use AttrKind::*;
    matches!(
        kind,
        AllocKind
            | AllocSize
            | Captures
            | Dereferenceable
            | DereferenceableOrNull
            | Memory
            | NoFPClass
            | StackAlignment
            | VScaleRange
    ) || kind == UWTable && version.has(Feature::UnwindTableKinds)
}
