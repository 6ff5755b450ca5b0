//! ARM's branch protections, which LLVM moves from the module's flags onto its functions.

use llvet_ir::facts::Architecture;
use llvet_ir::{AttrSet, Attribute, Feature, Module, TypeId};

use super::module_flags::Flag;
use crate::analysis::flag_behavior::MIN;

const SIGNING: &str = "sign-return-address";

/// The flags. The two after the first only qualify it.
const PROTECTIONS: [&str; 6] = [
    SIGNING,
    "sign-return-address-all",
    "sign-return-address-with-bkey",
    "branch-target-enforcement",
    "branch-protection-pauth-lr",
    "guarded-control-stack",
];

/// The values of a flag that is on, before and after the move.
const ON: u64 = 1;
const MOVED: u64 = 2;

pub(super) fn upgrade(module: &mut Module) {
    if !module.has(Feature::BranchProtectionUpgrade)
        || !matches!(module.triple().architecture(), Architecture::AArch64 | Architecture::Arm)
    {
        return;
    }
    let (flags, mut on) = (Flag::all(module), Vec::new());
    for flag in flags.iter().filter(|flag| flag.is_exact) {
        let Some(protection) = PROTECTIONS.into_iter().find(|it| flag.name(module) == it.as_bytes()) else { continue };
        match flag.number(module) {
            Some(MOVED) => return,
            Some(ON) => on.push(protection),
            _ => {}
        }
    }
    let signs = on.contains(&SIGNING);
    for protection in PROTECTIONS.into_iter().filter(|it| on.contains(it) && (signs || !it.starts_with(SIGNING))) {
        // LLVM rewrites the first flag of that name, which may be a requirement.
        if let Some(flag) = flags.iter().find(|flag| flag.name(module) == protection.as_bytes()) {
            flag.set(module, MIN, TypeId::I32, MOVED);
        }
    }
    let defined = module.functions().filter(|(_, function)| !function.blocks.is_empty());
    for (id, written) in defined.map(|(id, function)| (id, function.attributes.function)).collect::<Vec<_>>() {
        let moved = with_signing(module, written, signs);
        if let Some(function) = module[id].as_function_mut() {
            function.attributes.function = moved;
        }
    }
}

fn with_signing(module: &mut Module, set: AttrSet, module_signs: bool) -> AttrSet {
    match (module.string_attribute(set, SIGNING), module_signs) {
        (None, true) => {
            let default = Attribute::String(module.symbol(SIGNING), module.symbol("non-leaf"));
            module.with_attribute(set, default)
        }
        // What signs nothing needs no key.
        (Some(b"none"), false) => module.filter_attributes(set, |module, attribute| match *attribute {
            Attribute::String(key, _) => module[key] != *b"sign-return-address-key",
            _ => true,
        }),
        _ => set,
    }
}
