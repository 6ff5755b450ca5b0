//! Tells whether a declaration is that of an old intrinsic, and what then becomes of the calls to it.

use llvet_ir::facts::{Intrinsic, TypePattern};
use llvet_ir::{Feature, GlobalId, Module, Name, Opcode, Signature, Type};

use super::candidate::Declaration;
use super::instance::NewType;
use super::renamed;
use super::retired::{self, Recipe};
use crate::analysis::mangling::{is_named_for, right_name};
use crate::analysis::signature;

/// What becomes of a call.
#[derive(Clone, Debug)]
pub(super) enum Upgrade {
    /// It goes to a new declaration of this intrinsic.
    Redirect(Intrinsic, NewType),
    /// A debug record.
    Record(Opcode),
    /// The instructions that this builds.
    Expand(Recipe),
}

/// What becomes of the calls to a function, if it is an old intrinsic. `current` is what its name means today.
pub(super) fn upgrade_for(module: &Module, id: GlobalId, current: Option<Intrinsic>) -> Option<Upgrade> {
    find(&Declaration::new(module, id, module.global_name(id))?, current)
}

fn find(old: &Declaration<'_>, current: Option<Intrinsic>) -> Option<Upgrade> {
    let Declaration { module, name, own, .. } = *old;
    if let Some(opcode) = record(module, name) {
        return Some(Upgrade::Record(opcode));
    }
    if let Some((new, types)) = renamed::successor(old) {
        return Some(Upgrade::Redirect(new, NewType::Instance(types)));
    }
    retired::recipe(old).map(Upgrade::Expand).or_else(|| respelled(module, name, own, current?))
}

/// Whether LLVM, on seeing that a function is an old intrinsic, relies on types that it does not have.
pub(super) fn is_misread(module: &Module, id: GlobalId) -> bool {
    Declaration::new(module, id, module.global_name(id)).is_some_and(|old| {
        find(&old, None);
        old.is_misread.get()
    })
}

/// Whether a function is still known for an old intrinsic once a number has been added to its name.
pub(super) fn is_old_with_suffix(module: &Module, id: GlobalId) -> bool {
    let name = [module.global_name(id), b".1"].concat();
    Declaration::new(module, id, &name).is_some_and(|old| find(&old, None).is_some())
}

/// The upgrade of a function whose right name is that of an old intrinsic. It gets that name, which recipes go by.
pub(super) fn upgrade_for_right_name(module: &mut Module, id: GlobalId, current: Intrinsic) -> Option<Upgrade> {
    let name = right_name(module, current, module.signature(module[id].value_type)?)?;
    let name = Name::Text(module.symbol(name));
    let written = std::mem::replace(&mut module[id].name, name);
    let upgrade = upgrade_for(module, id, None).filter(|upgrade| !matches!(upgrade, Upgrade::Record(_)));
    if upgrade.is_none() {
        module[id].name = written;
    }
    upgrade
}

/// The upgrade of one of today's intrinsics that is declared in an old way.
fn respelled(module: &Module, name: &[u8], own: &Signature, current: Intrinsic) -> Option<Upgrade> {
    let is_fancy = matches!(module[own.result], Type::Named(_)) || module.is_packed(own.result);
    if is_fancy && module.has(Feature::LiteralIntrinsicStructs) && matches!(current.result(), TypePattern::Struct(_)) {
        return Some(Upgrade::Redirect(current, NewType::PlainResult));
    }
    let overloads = current.is_overloaded().then(|| signature::overloads(module, current, own).ok())??;
    (!is_named_for(module, name, current, &overloads)).then_some(Upgrade::Redirect(current, NewType::Same))
}

/// The debug record that has taken the place of an intrinsic.
fn record(module: &Module, name: &[u8]) -> Option<Opcode> {
    let opcode = match name.strip_prefix(b"dbg.")? {
        b"value" | b"addr" => Opcode::DbgValue,
        b"declare" => Opcode::DbgDeclare,
        b"assign" => Opcode::DbgAssign,
        b"label" => Opcode::DbgLabel,
        _ => return None,
    };
    opcode.versions().contains(module.version()).then_some(opcode)
}
