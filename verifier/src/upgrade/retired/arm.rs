//! The retired intrinsics of ARM and AArch64.

use llvet_ir::Feature::*;
use llvet_ir::Opcode::FPTrunc;
use llvet_ir::{Lanes, Operand, TypeId};

use super::{Builder, Declaration, Row, row};
use crate::upgrade::typing::bits_of;

const BFLOAT_PRODUCTS: Row =
    row("neon.bfdot.{v2f32.v8i8,v4f32.v16i8} neon.bfm{mla,lalb,lalt}.v4f32.v16i8", bfloat_product).when(|old| {
        let is_fixed = old.module.lanes(old.own.result).is_none_or(|lanes| !lanes.scalable);
        old.assume(is_fixed && matches!(bits_of(old.module, old.own.result), Some(64 | 128)))
    });

pub(super) const ARM: &[Row] = &[
    BFLOAT_PRODUCTS,
    row("neon.vst{1,2,3,4}.v*", |b| store(b, 2, "")).when(has_one_suffix),
    row("neon.vst{2,3,4}lane.v*", |b| store(b, 4, "lane")).when(has_one_suffix),
    row("mve.vctp64", |b| predicate(b, b.call("arm.mve.vctp64", &[], &[b.arg(0)]), 2, 4))
        .when(|old| old.has_lanes(old.own.result, 4)),
    row("mve.{mull.int,vqdmull}.predicated.v2i64.v4i32.v4i1 mve.vldr.gather.base.predicated.v2i64.v2i64.v4i1", |b| {
        on_two_lanes(b, &[b.result, b.arg(0).ty])
    }),
    row("mve.{vldr.gather.base.wb,vstr.scatter.base,vstr.scatter.base.wb}.predicated.v2i64.v2i64.v4i1", |b| {
        on_two_lanes(b, &[b.arg(0).ty; 2])
    }),
    row("mve.vldr.gather.offset.predicated.v2i64.p0i64.v2i64.v4i1", gather),
    row("mve.vldr.gather.offset.predicated.v2i64.p0.v2i64.v4i1", gather).with(RetiredOpaqueMvePredicates),
    row("mve.vstr.scatter.offset.predicated.p0i64.v2i64.v2i64.v4i1", scatter),
    row("mve.vstr.scatter.offset.predicated.p0.v2i64.v2i64.v4i1", scatter).with(RetiredOpaqueMvePredicates),
    row("cde.vcx{1,2,3}q{,a}.predicated.v2i64.v4i1", |b| on_two_lanes(b, &[b.arg(1).ty])),
];

pub(super) const AARCH64: &[Row] = &[
    BFLOAT_PRODUCTS,
    row("neon.bfcvtn2*", |b| {
        let low = b.first_lanes(b.arg(0), 4);
        b.shuffle(low, b.cast(FPTrunc, b.arg(1), low.ty), 8, 8)
    })
    .with(RetiredNeonConversions),
    row("neon.bfcvtn*", |b| {
        let half = b.vector(4, b.bfloat());
        b.shuffle(b.cast(FPTrunc, b.arg(0), half), b.zero(half), 8, 8)
    })
    .with(RetiredNeonConversions),
    row("neon.bfcvt*", |b| b.cast(FPTrunc, b.arg(0), b.bfloat())).with(RetiredNeonConversions),
    row("sve.bf{dot,mlalb,mlalt}.lane", |b| {
        b.call(&format!("{}.v2", b.name), &[], &b.args_with(3, |_| b.number(TypeId::I32, b.immediate(3))))
    })
    .with(RetiredSveTuples),
    row("sve.fcvt{,nt}.bf16f32", |b| {
        let narrow = |mask| {
            let all = b.call("aarch64.sve.convert.to.svbool", &[scalable(b, 8, TypeId::I1)], &[mask]);
            b.call("aarch64.sve.convert.from.svbool", &[scalable(b, 4, TypeId::I1)], &[all])
        };
        b.call(&format!("{}.v2", b.name), &[], &b.args_with(1, narrow))
    })
    .with(RetiredSveConversions),
    row("sve.ld{2,3,4} sve.ld{2,3,4}.nxv*", |b| {
        let (stem, element) = (&b.name[.."aarch64.sve.ld2".len()], b.element(b.declared.result));
        let part = scalable(b, b.lanes_if(b.parameter(0), true), element);
        let parts = b.call(&format!("{stem}.sret"), &[part], &b.args);
        tuple(b, stem, |index| b.member(parts, index))
    })
    .with(RetiredSveTuples),
    row("sve.tuple.create{2,3,4} sve.tuple.create{2,3,4}.nxv*", |b| {
        tuple(b, &b.name[.."aarch64.sve.tuple.create2".len()], |index| b.arg(index as usize))
    })
    .with(RetiredSveTuples),
    row("sve.tuple.get*", |b| {
        let part = b.declared.result;
        b.call("vector.extract", &[part, b.parameter(0)], &[b.arg(0), start(b, b.immediate(1), part)])
    })
    .with(RetiredSveTuples),
    row("sve.tuple.set*", |b| {
        let args = [b.arg(0), b.arg(2), start(b, b.immediate(1), b.arg(2).ty)];
        b.call("vector.insert", &[b.parameter(0), b.parameter(2)], &args)
    })
    .with(RetiredSveTuples),
];

/// Its factors were vectors of bytes.
fn bfloat_product(b: &Builder<'_>) -> Operand {
    let bfloats = |ty| b.vector(b.bits(ty) / 16, b.bfloat());
    let (name, factors) = (b.name.split(".v").next().unwrap_or_default(), bfloats(b.arg(1).ty));
    let args = [b.arg(0), b.bitcast(b.arg(1), factors), b.bitcast(b.arg(2), factors)];
    b.call(name, &[b.declared.result, bfloats(b.declared.result)], &args)
}

/// Today's name has one for the pointer too.
fn has_one_suffix(old: &Declaration<'_>) -> bool {
    let suffix = old.name.splitn(4, |&byte| byte == b'.').last().unwrap_or_default();
    suffix.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}

/// LLVM picks the successor by the parameters beyond `others`, and not by the number in the name.
fn store(b: &Builder<'_>, others: usize, kind: &str) -> Operand {
    let vectors = b.declared.params.len().saturating_sub(others) + usize::from(kind == "lane");
    b.inherits_name(b.call(&format!("arm.neon.vst{vectors}{kind}"), &[b.parameter(0), b.parameter(1)], &b.args))
}

/// Turns a predicate into one of another length.
fn predicate(b: &Builder<'_>, value: Operand, from: u32, to: u32) -> Operand {
    let bits = b.call("arm.mve.pred.v2i", &[b.vector(from, TypeId::I1)], &[value]);
    b.call("arm.mve.pred.i2v", &[b.vector(to, TypeId::I1)], &[bits])
}

/// The same intrinsic, whose predicate for two lanes once had four.
fn on_two_lanes(b: &Builder<'_>, slots: &[TypeId]) -> Operand {
    let name = b.name.split_inclusive("predicated").next().unwrap_or_default();
    let narrow = |&argument: &Operand| match argument.ty == b.shaped_like(argument.ty, TypeId::I1) {
        true => predicate(b, argument, 4, 2),
        false => argument,
    };
    b.call(name, &[slots, &[b.vector(2, TypeId::I1)]].concat(), &b.args.iter().map(narrow).collect::<Vec<_>>())
}

fn gather(b: &Builder<'_>) -> Operand {
    on_two_lanes(b, &[b.result, b.arg(0).ty, b.arg(1).ty])
}

fn scatter(b: &Builder<'_>) -> Operand {
    on_two_lanes(b, &b.first_args::<3>().map(|argument| argument.ty))
}

fn scalable(b: &Builder<'_>, count: u32, element: TypeId) -> TypeId {
    b.with(|module| module.with_lanes(element, Some(Lanes { count, scalable: true })))
}

/// Where a part of a tuple starts. LLVM works it out in 32 bits.
fn start(b: &Builder<'_>, index: u64, part: TypeId) -> Operand {
    b.number(TypeId::I64, (index as u32).wrapping_mul(b.lanes_if(part, true)).into())
}

/// One long vector, of as many parts as the digit at the end of `name` says.
fn tuple(b: &Builder<'_>, name: &str, part: impl Fn(u32) -> Operand) -> Operand {
    let (ty, count) = (b.declared.result, name.chars().last().and_then(|digit| digit.to_digit(10)).unwrap_or(1));
    let stride = b.lanes_if(ty, true) / count;
    (0..count).fold(b.poison(ty), |whole, index| {
        let part = part(index);
        b.call("vector.insert", &[ty, part.ty], &[whole, part, b.number(TypeId::I64, (index * stride).into())])
    })
}
