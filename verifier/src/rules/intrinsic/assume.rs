//! The operand bundles of `llvm.assume`, each of which states an attribute.

use llvet_ir::facts::{AttrKind, AttrPosition};
use llvet_ir::{Operand, Symbol, Version};

use super::Site;
use crate::rules::attribute;

rules! {
    CONDITION "assume.condition" since V22: "An `llvm.assume` with bundles has the condition `true`.";
    TAG "assume.tag": "The tag of an assumption is an attribute's name, `ignore` or `separate_storage`.";
    OPERANDS "assume.operands": "An assumption has the operands that its attribute needs.";
}

pub(super) fn check(site: &Site<'_>) {
    if site.call.bundles().len() > 0 {
        site.argument_is(0, CONDITION, site.call.constant(0) == Some(1), "`true` when there are bundles");
    }
    for (tag, inputs) in site.call.bundles() {
        // LLVM looks no further than a bundle that is no keyword attribute, and LLVM 14 no further than an alignment.
        let kind = check_bundle(site, tag, inputs);
        if kind.is_none() && site[tag] != *b"separate_storage"
            || kind == Some(AttrKind::Alignment) && !site.since(Version::V22)
        {
            return;
        }
    }
}

fn check_bundle(site: &Site<'_>, tag: Symbol, inputs: &[Operand]) -> Option<AttrKind> {
    let (version, is_recent) = (site.version(), site.since(Version::V22));
    let (is_pointer, is_int) = (|input: &Operand| site.is_pointer(input.ty), |input: &Operand| site.is_int(input.ty));
    let kind = AttrKind::from_name(&site[tag]).filter(|kind| kind.versions().contains(version));
    let (fits, wanted) = match kind {
        None if site[tag] == *b"separate_storage" && is_recent => {
            (inputs.len() == 2 && inputs.iter().all(is_pointer), "two pointers")
        }
        None if site[tag] == *b"ignore" || attribute::is_switch(site, &site[tag]) => {
            (inputs.len() <= 2, "at most two values")
        }
        None if is_recent && matches!(&site[tag], b"denormal-fp-math" | b"denormal-fp-math-f32") => {
            (inputs.len() <= 2, "at most two values")
        }
        None => bail!(site, TAG @ tag, "{} is not the name of an attribute", tag),
        Some(AttrKind::Alignment) => {
            let fits = (2..=3).contains(&inputs.len()) && is_pointer(&inputs[0]) && inputs[1..].iter().all(is_int);
            (fits, "a pointer, an integer, and perhaps an integer offset")
        }
        Some(AttrKind::Dereferenceable) if is_recent => {
            (matches!(inputs, [pointer, size] if is_pointer(pointer) && is_int(size)), "a pointer and an integer")
        }
        Some(kind) if takes_number(kind, version) => {
            (matches!(inputs, [_, number] if site.as_int(number.value).is_some()), "a value and a constant integer")
        }
        Some(kind) if kind.applies_to(AttrPosition::Parameter, version) => (inputs.len() == 1, "one value"),
        Some(_) => (inputs.is_empty(), "nothing"),
    };
    ensure!(site, fits, OPERANDS @ tag, "an assumption of {} takes {wanted}", tag);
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
    ) || kind == UWTable && version >= Version::V22
}
