//! Tells whether a declaration is that of an old intrinsic, and what then becomes of the calls to it.

use llvet_ir::facts::{Intrinsic, TypePattern};
use llvet_ir::{GlobalId, Module, Opcode, RmwOp, Signature, Type, TypeId, Version};

use super::retired::{self, Retirement};
use super::{renamed, today};
use crate::analysis::mangling::is_named_for;
use crate::analysis::signature;

/// What becomes of a call.
#[derive(Clone, Debug)]
pub(super) enum Upgrade {
    /// It goes to a new declaration of this intrinsic.
    Redirect(Intrinsic, NewType),
    /// A call to this intrinsic on the first argument.
    Unary(Intrinsic),
    /// A splice to the left or to the right, by the sign of its offset.
    Splice,
    Record(Opcode),
    /// An `atomicrmw`.
    Atomic(RmwOp),
    /// The same intrinsic, with each argument cast to the type that it takes today.
    Recast(Intrinsic),
    /// Ordinary instructions that compute the same result.
    Expanded,
    Erased,
}

/// The type of the declaration that takes an old one's place.
#[derive(Clone, Debug)]
pub(super) enum NewType {
    /// The old one's. Only the name was wrong.
    Same,
    /// The old one's, with a plain struct as the result where that was named or packed.
    PlainResult,
    /// The intrinsic's signature with these types in its slots.
    Instance(Vec<TypeId>),
}

/// What becomes of the calls to a function, if it is an old intrinsic. `current` is what its name means today.
pub(super) fn upgrade_for(module: &Module, id: GlobalId, current: Option<Intrinsic>) -> Option<Upgrade> {
    let name = module.global_name(id).strip_prefix(b"llvm.")?;
    let own = module.signature(module[id].value_type)?;
    if let Some((new, types)) = renamed::successor(module, name, own) {
        return Some(Upgrade::Redirect(new, NewType::Instance(types)));
    }
    if let Some(upgrade) = replaced_by_instructions(module, name) {
        return Some(upgrade);
    }
    match (retired::of(module, name, own), current) {
        (Some(Retirement::Changed), Some(current)) => Some(Upgrade::Recast(current)),
        (Some(_), _) => Some(Upgrade::Expanded),
        (None, current) => respelled(module, name, own, current?),
    }
}

/// The upgrade of one of today's intrinsics that is declared in an old way.
fn respelled(module: &Module, name: &[u8], own: &Signature, current: Intrinsic) -> Option<Upgrade> {
    let is_fancy = matches!(module[own.result], Type::Named(_)) || module.is_packed(own.result);
    if is_fancy && module.version() >= Version::V22 && matches!(current.result(), TypePattern::Struct(_)) {
        return Some(Upgrade::Redirect(current, NewType::PlainResult));
    }
    let overloads = current.is_overloaded().then(|| signature::overloads(module, current, own).ok())??;
    (!is_named_for(module, name, current, &overloads)).then_some(Upgrade::Redirect(current, NewType::Same))
}

/// The old intrinsics that have no one successor.
fn replaced_by_instructions(module: &Module, name: &[u8]) -> Option<Upgrade> {
    let unary = |new| today(module, new).map(Upgrade::Unary);
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix.as_bytes()));
    match name {
        b"stackprotectorcheck" => Some(Upgrade::Erased),
        _ if starts(&["x86.sse.sqrt.p", "x86.sse2.sqrt.p", "x86.avx.sqrt.p"]) => unary("sqrt"),
        _ if module.version() < Version::V22 => None,
        b"nvvm.ex2.approx.f" | b"nvvm.ex2.approx.d" | b"nvvm.ex2.approx.f16x2" => unary("nvvm.ex2.approx"),
        b"nvvm.ex2.approx.ftz.f" => unary("nvvm.ex2.approx.ftz"),
        b"nvvm.fabs.f" | b"nvvm.fabs.d" => unary("nvvm.fabs"),
        b"nvvm.fabs.ftz.f" => unary("nvvm.fabs.ftz"),
        b"dbg.value" | b"dbg.addr" => Some(Upgrade::Record(Opcode::DbgValue)),
        b"dbg.declare" => Some(Upgrade::Record(Opcode::DbgDeclare)),
        b"dbg.assign" => Some(Upgrade::Record(Opcode::DbgAssign)),
        b"dbg.label" => Some(Upgrade::Record(Opcode::DbgLabel)),
        _ if starts(&["vector.splice.left", "vector.splice.right"]) => None,
        _ if starts(&["vector.splice", "experimental.vector.splice"]) => Some(Upgrade::Splice),
        _ => amdgpu_atomic(str::from_utf8(name.strip_prefix(b"amdgcn.")?).ok()?).map(Upgrade::Atomic),
    }
}

fn amdgpu_atomic(name: &str) -> Option<RmwOp> {
    let float = ["ds.", "global.atomic.", "flat.atomic."].iter().find_map(|prefix| name.strip_prefix(prefix));
    let (rest, operations): (_, &[_]) = match float {
        Some(rest) if rest.starts_with("fmin.num") || rest.starts_with("fmax.num") => return None,
        Some(rest) => (rest, &[("fadd", RmwOp::FAdd), ("fmin", RmwOp::FMin), ("fmax", RmwOp::FMax)]),
        None => (
            name.strip_prefix("atomic.")?,
            &[
                ("inc", RmwOp::UIncWrap),
                ("dec", RmwOp::UDecWrap),
                ("cond.sub", RmwOp::USubCond),
                ("csub", RmwOp::USubSat),
            ],
        ),
    };
    operations.iter().find(|(prefix, _)| rest.starts_with(prefix)).map(|&(_, operation)| operation)
}
