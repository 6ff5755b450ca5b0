//! The old intrinsics that LLVM still reads, and what becomes of a call to each.

use llvet_ir::facts::{Intrinsic, TypePattern};
use llvet_ir::{GlobalId, Module, Opcode, RmwOp, Signature, Type, TypeId, Version};

use crate::analysis::signature;

/// What becomes of a call.
#[derive(Clone, Debug)]
pub(super) enum Upgrade {
    /// A call to today's intrinsic of this name, without `llvm.`.
    Call(String, Edit),
    Record(Opcode),
    /// An `atomicrmw`.
    Atomic(RmwOp),
    /// The same intrinsic, with each argument cast to the type that it takes today.
    Recast(Intrinsic),
    /// Ordinary instructions that compute the same result.
    Expanded,
    Erased,
}

/// How the arguments change. Every edit but `None` makes a new call, without the old one's attributes and metadata.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Edit {
    None,
    /// They stay as they are.
    All,
    /// Only this many are kept.
    First(usize),
    /// Zeros are added for the parameters that are new.
    Padded,
    /// The alignment of a `memcpy` or its kin becomes an attribute.
    TransferAlignment,
    /// The alignment at this index becomes an attribute. It may be 0 if the flag says so.
    MaskedAlignment(usize, bool),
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
    ("arm.mve.vrintn.v", "roundeven"),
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
    let is_fancy = matches!(module[own.result], Type::Named(_)) || module.is_packed(own.result);
    let same = |current: Intrinsic, edit| Upgrade::Call(current.name()["llvm.".len()..].into(), edit);
    reshaped(&name, own, version)
        .or_else(|| renamed(&name, version).map(|new| Upgrade::Call(new.clone(), on_renaming(&new, version))))
        .or_else(|| retired(module, &name, own, current))
        .or_else(|| match current? {
            current if is_fancy && version >= Version::V22 && matches!(current.result(), TypePattern::Struct(_)) => {
                Some(same(current, Edit::PlainResult))
            }
            current => {
                let checked = signature::overloads(module, current, own).ok();
                let edit =
                    if checked.is_some() { on_renaming(&current.name()["llvm.".len()..], version) } else { Edit::All };
                let overloads =
                    checked.or_else(|| unchecked_overload(current, &name, own).filter(|_| version == Version::V14))?;
                let mangled = signature::mangled_name(module, current, &overloads);
                // A struct with no name is spelled `s_s`, and a number at the end tells such structs apart.
                let is_numbered =
                    |suffix: &[u8]| mangled.windows(3).any(|part| part == b"s_s") && suffix.starts_with(b".");
                let is_misnamed = !full_name
                    .strip_prefix(&mangled[..])
                    .is_some_and(|suffix| suffix.is_empty() || is_numbered(suffix));
                is_misnamed.then(|| same(current, edit))
            }
        })
}

/// LLVM 14 renames these by their overloaded types, whatever the rest of their signature is.
fn unchecked_overload(intrinsic: Intrinsic, name: &str, own: &Signature) -> Option<Vec<TypeId>> {
    let param = |index: usize| own.params.get(index).copied();
    Some(match intrinsic.name() {
        "llvm.prefetch" if name == "prefetch" => vec![param(0)?],
        "llvm.lifetime.start" | "llvm.lifetime.end" | "llvm.invariant.start" => vec![param(1)?],
        "llvm.invariant.end" => vec![param(2)?],
        "llvm.masked.load" | "llvm.masked.gather" | "llvm.objectsize" => vec![own.result, param(0)?],
        "llvm.masked.store" | "llvm.masked.scatter" => vec![param(0)?, param(1)?],
        _ => return None,
    })
}

/// A call that only gets another callee mostly stays as it is, but a call to one of these is made anew.
fn on_renaming(name: &str, version: Version) -> Edit {
    match name {
        "thread.pointer" => Edit::First(0),
        "ctpop" | "bitreverse" => Edit::First(1),
        "objectsize" => Edit::Padded,
        "ctlz" | "cttz" if version == Version::V14 => Edit::Padded,
        "invariant.start" | "invariant.end" | "masked.load" | "masked.store" | "masked.gather" | "masked.scatter"
            if version == Version::V14 =>
        {
            Edit::All
        }
        // These still take a call in the old form.
        "masked.load" | "masked.gather" => Edit::MaskedAlignment(1, name == "masked.gather"),
        "masked.store" | "masked.scatter" => Edit::MaskedAlignment(2, name == "masked.scatter"),
        "memcpy" | "memmove" | "memset" => Edit::TransferAlignment,
        _ => Edit::None,
    }
}

impl Edit {
    /// Whether it is meant for a call to `name` with this many arguments. Any other call only gets the new callee.
    pub(super) fn takes(self, name: &str, count: usize) -> bool {
        match self {
            Edit::TransferAlignment => count == 5,
            Edit::MaskedAlignment(..) => count == 4,
            Edit::Lifetime => count == 2,
            Edit::Padded if name.ends_with("annotation") => count == 4,
            Edit::Padded if name == "coro.end" => count == 2,
            _ => true,
        }
    }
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
        ("memcpy.", 5, Edit::TransferAlignment, true),
        ("memmove.", 5, Edit::TransferAlignment, true),
        ("memset.", 5, Edit::TransferAlignment, true),
        ("coro.end", 2, Edit::Padded, is_recent && name == "coro.end"),
        ("lifetime.start", 2, Edit::Lifetime, is_recent),
        ("lifetime.end", 2, Edit::Lifetime, is_recent),
        ("masked.load", 4, Edit::MaskedAlignment(1, false), is_recent),
        ("masked.gather", 4, Edit::MaskedAlignment(1, true), is_recent),
        ("masked.store", 4, Edit::MaskedAlignment(2, false), is_recent),
        ("masked.scatter", 4, Edit::MaskedAlignment(2, true), is_recent),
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
        _ if ["x86.sse.sqrt.p", "x86.sse2.sqrt.p", "x86.avx.sqrt.p"].iter().any(|old| name.starts_with(old)) => {
            call("sqrt", Edit::First(1))
        }
        _ if !is_recent => None,
        "nvvm.ex2.approx.f" | "nvvm.ex2.approx.d" | "nvvm.ex2.approx.f16x2" => call("nvvm.ex2.approx", Edit::First(1)),
        "nvvm.ex2.approx.ftz.f" => call("nvvm.ex2.approx.ftz", Edit::First(1)),
        "nvvm.fabs.f" | "nvvm.fabs.d" => call("nvvm.fabs", Edit::First(1)),
        "nvvm.fabs.ftz.f" => call("nvvm.fabs.ftz", Edit::First(1)),
        "dbg.value" | "dbg.addr" => Some(Upgrade::Record(Opcode::DbgValue)),
        "dbg.declare" => Some(Upgrade::Record(Opcode::DbgDeclare)),
        "dbg.assign" => Some(Upgrade::Record(Opcode::DbgAssign)),
        "dbg.label" => Some(Upgrade::Record(Opcode::DbgLabel)),
        _ if is_old_splice || name.starts_with("experimental.vector.splice") => {
            call("vector.splice.left", Edit::Splice)
        }
        _ => amdgpu_atomic(name.strip_prefix("amdgcn.")?).map(Upgrade::Atomic),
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

fn retired(module: &Module, name: &str, own: &Signature, current: Option<Intrinsic>) -> Option<Upgrade> {
    if !["x86.", "nvvm.", "aarch64.", "arm.", "riscv."].iter().any(|target| name.starts_with(target)) {
        return None;
    }
    RETIRED.lines().filter(|line| !line.starts_with('#')).find_map(|line| {
        let mut words = line.split(' ');
        let (since, condition, rest) = (words.next()?, words.next()?, name.strip_prefix(words.next()?)?);
        let is_listed = words.any(|word| word.strip_suffix('*').map_or(rest == word, |stem| rest.starts_with(stem)));
        (is_listed && since.parse().is_ok_and(|since: u32| since <= module.version().major())).then_some(())?;
        match condition {
            "gone" => Some(Upgrade::Expanded),
            _ => is_old_form(module, own, condition).then(|| current.map_or(Upgrade::Expanded, Upgrade::Recast)),
        }
    })
}

/// Evaluates a condition such as `1!=i8`.
fn is_old_form(module: &Module, own: &Signature, condition: &str) -> bool {
    let (place, wanted) = condition.split_once('=').unwrap_or_default();
    let (place, is_negated) = place.strip_suffix('!').map_or((place, false), |place| (place, true));
    let ty = match place {
        "count" => return (wanted.parse() == Ok(own.params.len())) != is_negated,
        "result" => Some(&own.result),
        _ => place.parse().ok().and_then(|index: isize| {
            own.params.get(if index < 0 { own.params.len().checked_add_signed(index)? } else { index as usize })
        }),
    };
    let spelled = |&ty: &_| module.display_type(module.scalar_type(ty)).to_string().replace(' ', "_");
    ty.is_some_and(|ty| (spelled(ty) == wanted) != is_negated)
}
