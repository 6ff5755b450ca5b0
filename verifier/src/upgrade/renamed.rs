//! The old intrinsics whose calls go to one of today's, and where the new declaration gets its overloaded types.

use llvet_ir::facts::Intrinsic;
use llvet_ir::{Feature, TypeId, Versions};

use super::candidate::Declaration;
use super::pattern::matches;
use crate::analysis::mangling::is_named_for;

/// In a list of parameter numbers, this stands for the result.
const RESULT: usize = usize::MAX;

#[derive(Clone, Copy)]
enum When {
    Always,
    /// It has this many parameters.
    Taking(usize),
    /// Its name lacks the right suffix, whatever the rest of its signature is.
    Misnamed,
    /// It returns a float, or a vector of them.
    OnFloats,
    /// It has two parameters, and returns a vector of floats.
    OnTwoFloatVectors,
}

/// The dialects, a pattern for the old name, a condition, the new name, and the parameters of the
/// old declaration whose types fill the slots of the new one. A row counts only where the new name is known.
type Row = (Versions, &'static str, When, &'static str, &'static [usize]);

const ALL: Versions = Versions::ALL;

const fn with(feature: Feature) -> Versions {
    feature.versions()
}

const RENAMED: &[Row] = {
    use {Feature::*, When::*};
    &[
        (ALL, "ctlz.*", Taking(1), "ctlz", &[0]),
        (ALL, "cttz.*", Taking(1), "cttz", &[0]),
        (with(CoroEndResults), "coro.end", Taking(2), "coro.end", &[]),
        (with(RetiredDbgAddr), "dbg.addr", Always, "dbg.value", &[]),
        (ALL, "dbg.value", Taking(4), "dbg.value", &[]),
        (ALL, "experimental.stepvector.*", Always, "stepvector", &[RESULT]),
        (ALL, "experimental.vector.deinterleave2.*", Always, "vector.deinterleave2", &[0]),
        (ALL, "experimental.vector.extract.*", Always, "vector.extract", &[RESULT, 0]),
        (ALL, "experimental.vector.insert.*", Always, "vector.insert", &[0, 1]),
        (ALL, "experimental.vector.interleave2.*", Always, "vector.interleave2", &[RESULT]),
        (ALL, "experimental.vector.partial.reduce.add*", Always, "vector.partial.reduce.add", &[0, 1]),
        (ALL, "experimental.vector.reverse.*", Always, "vector.reverse", &[0]),
        (ALL, "experimental.vector.splice.*", Always, "vector.splice", &[0]),
        (ALL, "flt.rounds*", Always, "get.rounding", &[]),
        (with(RebuildsMisnamedAccesses), "invariant.end*", Misnamed, "invariant.end", &[2]),
        (ALL, "invariant.group.barrier*", Always, "launder.invariant.group", &[0]),
        (with(RebuildsMisnamedAccesses), "invariant.start*", Misnamed, "invariant.start", &[1]),
        (with(RebuildsMisnamedAccesses), "lifetime.end*", Misnamed, "lifetime.end", &[1]),
        (with(RebuildsMisnamedAccesses), "lifetime.start*", Misnamed, "lifetime.start", &[1]),
        // These take the type of the size, and so are of no use to a call that is not in the old form.
        (with(LifetimeWithoutSize), "lifetime.end*", Taking(2), "lifetime.end", &[0]),
        (with(LifetimeWithoutSize), "lifetime.start*", Taking(2), "lifetime.start", &[0]),
        (with(RebuildsMisnamedAccesses), "masked.gather.*", Misnamed, "masked.gather", &[RESULT, 0]),
        (with(RebuildsMisnamedAccesses), "masked.load.*", Misnamed, "masked.load", &[RESULT, 0]),
        (with(RebuildsMisnamedAccesses), "masked.scatter.*", Misnamed, "masked.scatter", &[0, 1]),
        (with(RebuildsMisnamedAccesses), "masked.store.*", Misnamed, "masked.store", &[0, 1]),
        (with(MaskedWithoutAlignment), "masked.gather*", Taking(4), "masked.gather", &[RESULT, 0]),
        (with(MaskedWithoutAlignment), "masked.load*", Taking(4), "masked.load", &[RESULT, 0]),
        (with(MaskedWithoutAlignment), "masked.scatter*", Taking(4), "masked.scatter", &[0, 1]),
        (with(MaskedWithoutAlignment), "masked.store*", Taking(4), "masked.store", &[0, 1]),
        (ALL, "memcpy.*", Taking(5), "memcpy", &[0, 1, 2]),
        (ALL, "memmove.*", Taking(5), "memmove", &[0, 1, 2]),
        (ALL, "memset.*", Taking(5), "memset", &[0, 2]),
        (ALL, "objectsize.*", Taking(2), "objectsize", &[RESULT, 0]),
        (ALL, "objectsize.*", Taking(3), "objectsize", &[RESULT, 0]),
        (with(RebuildsMisnamedObjectsize), "objectsize.*", Misnamed, "objectsize", &[RESULT, 0]),
        (with(RebuildsMisnamedAccesses), "prefetch", Always, "prefetch", &[0]),
        (ALL, "ptr.annotation.*", Taking(4), "ptr.annotation", &[0, 1]),
        (with(OverloadedThreadPointer), "thread.pointer", Always, "thread.pointer", &[RESULT]),
        (ALL, "var.annotation", Taking(4), "var.annotation", &[0, 1]),
        (ALL, "aarch64.neon.addp*", OnTwoFloatVectors, "aarch64.neon.faddp", &[RESULT]),
        (ALL, "aarch64.neon.frintn*", Always, "roundeven", &[0]),
        (ALL, "aarch64.neon.rbit*", Always, "bitreverse", &[0]),
        (ALL, "aarch64.rbit*", Always, "bitreverse", &[0]),
        (ALL, "aarch64.sve.addqv*", OnFloats, "aarch64.sve.faddqv", &[RESULT, 1]),
        (with(RetiredSveReverse), "aarch64.sve.rev.nxv*", Always, "vector.reverse", &[RESULT]),
        (ALL, "aarch64.thread.pointer", Always, "thread.pointer", &[RESULT]),
        (ALL, "amdgcn.alignbit", Always, "fshr", &[RESULT]),
        (with(RetiredAmdgpuLdexp), "amdgcn.ldexp.*", Always, "ldexp", &[RESULT, 1]),
        (with(RetiredMveRounding), "arm.mve.vrintn.v*", Always, "roundeven", &[0]),
        (ALL, "arm.neon.vclz.*", Always, "ctlz", &[0]),
        (ALL, "arm.neon.vcnt.*", Always, "ctpop", &[0]),
        (with(LooseNeonCountNames), "arm.neon.vclz*", Always, "ctlz", &[0]),
        (with(LooseNeonCountNames), "arm.neon.vcnt*", Always, "ctpop", &[0]),
        (ALL, "arm.neon.vqadds.*", Always, "sadd.sat", &[0]),
        (ALL, "arm.neon.vqaddu.*", Always, "uadd.sat", &[0]),
        (ALL, "arm.neon.vqsubs.*", Always, "ssub.sat", &[0]),
        (ALL, "arm.neon.vqsubu.*", Always, "usub.sat", &[0]),
        (with(RetiredNeonRounding), "arm.neon.vrinta.*", Always, "round", &[0]),
        (with(RetiredNeonRounding), "arm.neon.vrintm.*", Always, "floor", &[0]),
        (with(RetiredNeonRounding), "arm.neon.vrintn.*", Always, "roundeven", &[0]),
        (with(RetiredNeonRounding), "arm.neon.vrintp.*", Always, "ceil", &[0]),
        (with(RetiredNeonRounding), "arm.neon.vrintx.*", Always, "rint", &[0]),
        (with(RetiredNeonRounding), "arm.neon.vrintz.*", Always, "trunc", &[0]),
        (ALL, "arm.rbit*", Always, "bitreverse", &[0]),
        (ALL, "arm.thread.pointer", Always, "thread.pointer", &[RESULT]),
        (ALL, "nvvm.brev32", Taking(1), "bitreverse", &[RESULT]),
        (ALL, "nvvm.brev64", Taking(1), "bitreverse", &[RESULT]),
        (ALL, "nvvm.clz.i", Taking(1), "ctlz", &[RESULT]),
        (with(NvvmExtremaAsIntrinsics), "nvvm.max.{s,i,ll}", Taking(2), "smax", &[RESULT]),
        (with(NvvmExtremaAsIntrinsics), "nvvm.max.u{s,i,ll}", Taking(2), "umax", &[RESULT]),
        (with(NvvmExtremaAsIntrinsics), "nvvm.min.{s,i,ll}", Taking(2), "smin", &[RESULT]),
        (with(NvvmExtremaAsIntrinsics), "nvvm.min.u{s,i,ll}", Taking(2), "umin", &[RESULT]),
        (ALL, "nvvm.popc.i", Taking(1), "ctpop", &[RESULT]),
        (ALL, "wasm.dot.i8x16.i7x16.add.signed", Always, "wasm.relaxed.dot.i8x16.i7x16.add.signed", &[]),
        (ALL, "wasm.dot.i8x16.i7x16.signed", Always, "wasm.relaxed.dot.i8x16.i7x16.signed", &[]),
        (ALL, "wasm.fma.*", Always, "wasm.relaxed.madd", &[RESULT]),
        (ALL, "wasm.fms.*", Always, "wasm.relaxed.nmadd", &[RESULT]),
        (ALL, "wasm.laneselect.*", Always, "wasm.relaxed.laneselect", &[RESULT]),
        (ALL, "x86.seh.recoverfp", Always, "eh.recoverfp", &[]),
    ]
};

/// Today's intrinsic for a function, and the types in its slots.
pub(super) fn successor(old: &Declaration<'_>) -> Option<(Intrinsic, Vec<TypeId>)> {
    let Declaration { module, name, own, .. } = *old;
    let replace = |new: &str, places: &[usize]| {
        let type_at = |&at: &usize| if at == RESULT { own.result } else { old.parameter(at) };
        Some((super::today(module, new)?, places.iter().map(type_at).collect::<Vec<_>>()))
    };
    if let Some((operation, place)) = reduction(name) {
        return replace(&format!("vector.reduce.{operation}"), &[place]);
    }
    if name.starts_with(b"experimental.vector.extract.last.active.")
        && super::today(module, "experimental.vector.extract.last.active").is_some()
    {
        return None;
    }
    let mut rows = RENAMED.iter().filter(|row| matches(row.1, name) && row.0.contains(module.version()));
    rows.find_map(|&(_, _, when, new, places)| match when {
        When::Always => replace(new, places),
        When::Taking(count) => (own.params.len() == count).then(|| replace(new, places))?,
        When::Misnamed => replace(new, places).filter(|(new, types)| !is_named_for(module, name, *new, types)),
        When::OnTwoFloatVectors if module.lanes(own.result).is_none() || own.params.len() != 2 => None,
        When::OnFloats | When::OnTwoFloatVectors => {
            module.float_type(module.scalar_type(own.result)).and_then(|_| replace(new, places))
        }
    })
}

/// The operation of an old reduction, and which parameter is its vector.
fn reduction(name: &[u8]) -> Option<(&str, usize)> {
    let rest = str::from_utf8(name.strip_prefix(b"experimental.vector.reduce.")?).ok()?;
    let (is_ordered, rest) = rest.strip_prefix("v2.").map_or((false, rest), |rest| (true, rest));
    let (operation, suffix) = rest.split_once('.')?;
    let is_known = match operation {
        "fadd" | "fmul" => is_ordered && suffix.starts_with(['f', 'i']),
        "add" | "mul" | "and" | "or" | "xor" | "smax" | "smin" | "umax" | "umin" | "fmax" | "fmin" => !is_ordered,
        _ => false,
    };
    let is_typed = matches!(suffix.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..]);
    (is_known && is_typed).then_some((operation, usize::from(is_ordered)))
}
