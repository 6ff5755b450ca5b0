//! The old intrinsics that LLVM still reads, and what becomes of a call to each.

use llvet_ir::facts::{Intrinsic, TypePattern};
use llvet_ir::{GlobalId, Module, Opcode, Signature, Type, Version};

use crate::analysis::signature;

/// What becomes of a call.
#[derive(Clone, Debug)]
pub(super) enum Upgrade {
    /// A call to today's intrinsic of this name, without `llvm.`.
    Call(String, Edit),
    Record(Opcode),
    /// Ordinary instructions that compute the same result.
    Expanded,
    Erased,
}

/// How the arguments change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Edit {
    None,
    /// Zeros are added for the parameters that are new.
    Padded,
    /// The alignment at this index becomes an attribute. It may be 0 if the flag says so.
    Alignment(usize, bool),
    /// The size goes, and the call with it unless its pointer is an `alloca`.
    Lifetime,
    /// The offset goes, and the call with it unless that is zero.
    DebugOffset,
    /// The sign of the offset picks the direction.
    Splice,
    /// A named or packed struct as the result becomes a plain one.
    PlainResult,
}

/// Intrinsics that only changed their name: the old prefix and the new name.
const RENAMED: &[(&str, &str)] = &[
    ("invariant.group.barrier", "launder.invariant.group"),
    ("aarch64.thread.pointer", "thread.pointer"),
    ("arm.thread.pointer", "thread.pointer"),
    ("aarch64.rbit", "bitreverse"),
    ("arm.rbit", "bitreverse"),
    ("aarch64.neon.rbit", "bitreverse"),
    ("aarch64.neon.frintn", "roundeven"),
    ("arm.neon.vcnt", "ctpop"),
    ("arm.neon.vqadds.", "sadd.sat"),
    ("arm.neon.vqaddu.", "uadd.sat"),
    ("arm.neon.vqsubs.", "ssub.sat"),
    ("arm.neon.vqsubu.", "usub.sat"),
    ("amdgcn.alignbit", "fshr"),
    ("x86.seh.recoverfp", "eh.recoverfp"),
];

const RENAMED_SINCE_22: &[(&str, &str)] = &[
    ("experimental.stepvector.", "stepvector"),
    ("experimental.vector.extract.last.active.", ""),
    ("experimental.vector.extract.", "vector.extract"),
    ("experimental.vector.insert.", "vector.insert"),
    ("experimental.vector.reverse.", "vector.reverse"),
    ("experimental.vector.interleave2.", "vector.interleave2"),
    ("experimental.vector.deinterleave2.", "vector.deinterleave2"),
    ("experimental.vector.partial.reduce.add", "vector.partial.reduce.add"),
    ("flt.rounds", "get.rounding"),
    ("amdgcn.ldexp.", "ldexp"),
    ("arm.neon.vrinta.", "round"),
    ("arm.neon.vrintn.", "roundeven"),
    ("arm.neon.vrintm.", "floor"),
    ("arm.neon.vrintp.", "ceil"),
    ("arm.neon.vrintx.", "rint"),
    ("arm.neon.vrintz.", "trunc"),
    ("aarch64.sve.rev.nxv", "vector.reverse"),
    ("wasm.fma.", "wasm.relaxed.madd"),
    ("wasm.fms.", "wasm.relaxed.nmadd"),
    ("wasm.laneselect.", "wasm.relaxed.laneselect"),
    ("wasm.dot.i8x16.i7x16.signed", "wasm.relaxed.dot.i8x16.i7x16.signed"),
    ("wasm.dot.i8x16.i7x16.add.signed", "wasm.relaxed.dot.i8x16.i7x16.add.signed"),
];

/// The target intrinsics that are gone, or whose signature has changed.
const RETIRED: &str = include_str!("retired.txt");

/// What becomes of the calls to a function, if it is an old intrinsic.
pub(super) fn upgrade_for(module: &Module, id: GlobalId) -> Option<Upgrade> {
    let full_name = module.global_name(id);
    let name = String::from_utf8_lossy(full_name.strip_prefix(b"llvm.")?);
    let own = module.signature(module[id].value_type)?;
    let version = module.version();
    let current = Intrinsic::lookup(full_name, version);
    reshaped(&name, own, version)
        .or_else(|| renamed(&name, version).map(|new| Upgrade::Call(new, Edit::None)))
        .or_else(|| is_retired(module, &name, own, current).then_some(Upgrade::Expanded))
        .or_else(|| {
            let is_fancy = matches!(module[own.result], Type::Named(_)) || module.is_packed(own.result);
            let current = current.filter(|current| {
                is_fancy && version >= Version::V22 && matches!(current.result(), TypePattern::Struct(_))
            })?;
            Some(Upgrade::Call(current.name()["llvm.".len()..].into(), Edit::PlainResult))
        })
}

/// The intrinsics whose parameters have changed.
fn reshaped(name: &str, own: &Signature, version: Version) -> Option<Upgrade> {
    let is_recent = version >= Version::V22;
    let old = |prefix: &str, count: usize| name.starts_with(prefix) && own.params.len() == count;
    let call = |prefix: &str, edit| Some(Upgrade::Call(prefix.trim_end_matches('.').into(), edit));
    let changes = [
        ("ctlz.", 1, Edit::Padded, true),
        ("cttz.", 1, Edit::Padded, true),
        ("objectsize.", 2, Edit::Padded, true),
        ("objectsize.", 3, Edit::Padded, true),
        ("ptr.annotation.", 4, Edit::Padded, true),
        ("var.annotation", 4, Edit::Padded, true),
        ("memcpy.", 5, Edit::Alignment(3, true), true),
        ("memmove.", 5, Edit::Alignment(3, true), true),
        ("memset.", 5, Edit::Alignment(3, true), true),
        ("coro.end", 2, Edit::Padded, is_recent && name == "coro.end"),
        ("lifetime.start", 2, Edit::Lifetime, is_recent),
        ("lifetime.end", 2, Edit::Lifetime, is_recent),
        ("masked.load", 4, Edit::Alignment(1, false), is_recent),
        ("masked.gather", 4, Edit::Alignment(1, true), is_recent),
        ("masked.store", 4, Edit::Alignment(2, false), is_recent),
        ("masked.scatter", 4, Edit::Alignment(2, true), is_recent),
        ("dbg.value", 4, Edit::DebugOffset, !is_recent && name == "dbg.value"),
    ];
    if let Some(&(prefix, _, edit, _)) =
        changes.iter().find(|&&(prefix, count, _, applies)| applies && old(prefix, count))
    {
        return call(prefix, edit);
    }
    let is_old_splice = name
        .strip_prefix("vector.splice")
        .is_some_and(|rest| !rest.starts_with(".left") && !rest.starts_with(".right"));
    match name {
        "stackprotectorcheck" => Some(Upgrade::Erased),
        _ if name.starts_with("arm.neon.vclz") => call("ctlz", Edit::Padded),
        _ if !is_recent => None,
        "dbg.value" | "dbg.addr" => Some(Upgrade::Record(Opcode::DbgValue)),
        "dbg.declare" => Some(Upgrade::Record(Opcode::DbgDeclare)),
        "dbg.assign" => Some(Upgrade::Record(Opcode::DbgAssign)),
        "dbg.label" => Some(Upgrade::Record(Opcode::DbgLabel)),
        _ if is_old_splice || name.starts_with("experimental.vector.splice") => {
            call("vector.splice.left", Edit::Splice)
        }
        _ => None,
    }
}

fn renamed(name: &str, version: Version) -> Option<String> {
    if let Some(rest) = name.strip_prefix("experimental.vector.reduce.") {
        let (is_ordered, rest) = rest.strip_prefix("v2.").map_or((false, rest), |rest| (true, rest));
        let (operation, suffix) = rest.split_once('.')?;
        let is_known = match operation {
            "fadd" | "fmul" => is_ordered,
            "add" | "mul" | "and" | "or" | "xor" | "smax" | "smin" | "umax" | "umin" | "fmax" | "fmin" => !is_ordered,
            _ => false,
        };
        let is_typed = matches!(suffix.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..]);
        return (is_known && is_typed).then(|| format!("vector.reduce.{operation}"));
    }
    let recent = if version >= Version::V22 { RENAMED_SINCE_22 } else { &[] };
    let &(_, new) = RENAMED.iter().chain(recent).find(|(old, _)| name.starts_with(old))?;
    (!new.is_empty()).then(|| new.into())
}

fn is_retired(module: &Module, name: &str, own: &Signature, current: Option<Intrinsic>) -> bool {
    let is_current = current.is_some_and(|current| signature::overloads(module, current, own).is_ok());
    let is_listed = |line: &str| {
        let mut words = line.split(' ');
        let (Some(condition), Some(rest)) = (words.next(), words.next().and_then(|prefix| name.strip_prefix(prefix)))
        else {
            return false;
        };
        let applies = match condition {
            "gone" => current.is_none(),
            "gone-22" => current.is_none() && module.version() >= Version::V22,
            "changed" => current.is_some(),
            _ => false,
        };
        applies && words.any(|word| word.strip_suffix('*').map_or(rest == word, |stem| rest.starts_with(stem)))
    };
    !is_current && RETIRED.lines().any(is_listed)
}
