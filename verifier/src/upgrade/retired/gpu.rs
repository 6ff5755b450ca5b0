//! The retired intrinsics of NVIDIA's and AMD's graphics processors.

use llvet_ir::Feature::*;
use llvet_ir::Opcode::*;
use llvet_ir::facts::names;
use llvet_ir::{Operand, Predicate, RmwOp, TypeId};

use super::{Builder, Declaration, Row, pattern, row};

// NVIDIA's address spaces.
const GLOBAL: u32 = 1;
const SHARED: u32 = 3;
const CLUSTER: u32 = 7;

pub(super) const NVVM: &[Row] = &[
    row("abs.{i,ll}", |b| {
        let (value, zero) = (b.arg(0), b.zero(b.arg(0).ty));
        b.select(b.compare(Predicate::Sge, value, zero), value, b.binary(Sub, zero, value))
    }),
    row("{max,min}.{,u}{s,i,ll}", |b| {
        let [signed, unsigned] =
            if b.name.contains("max") { [Predicate::Sge, Predicate::Uge] } else { [Predicate::Sle, Predicate::Ule] };
        let predicate = if b.name.contains(".u") { unsigned } else { signed };
        b.select(b.compare(predicate, b.arg(0), b.arg(1)), b.arg(0), b.arg(1))
    })
    .without(NvvmExtremaAsIntrinsics)
    .when(|old| !old.name.ends_with(b"s") || old.module.has(RetiredNvvmShortExtrema)),
    row("clz.ll", |b| b.cast(Trunc, b.call_on("ctlz", &[b.arg(0), b.zero(TypeId::I1)]), TypeId::I32)),
    row("popc.ll", |b| b.cast(Trunc, b.call_on("ctpop", &[b.arg(0)]), TypeId::I32)),
    row("h2f", |b| b.call("convert.from.fp16", &[TypeId::FLOAT], &[b.arg(0)])),
    row("atomic.load.add.f{32,64}.p*", |b| b.atomic(RmwOp::FAdd, b.arg(0), b.arg(1))),
    row("atomic.load.{inc,dec}.32.p*", |b| b.atomic(RmwOp::UIncWrap, b.arg(0), b.arg(1))).with(RetiredNvvmIncrements),
    row("abs.bf16{,x2}", |b| {
        let ty = if b.name.ends_with("x2") { b.vector(2, b.bfloat()) } else { b.bfloat() };
        b.bitcast(b.call_on("nvvm.fabs", &[b.bitcast(b.arg(0), ty)]), b.result)
    })
    .with(RetiredNvvmAbs),
    row("fabs.{f,d,ftz.f}", overloaded).with(RetiredNvvmAbs),
    row("ex2.approx.{f,d,f16x2,ftz.f}", overloaded).with(RetiredNvvmApproximations),
    row("tanh.approx.f32", |b| b.call_on("tanh", &[b.arg(0)])).with(RetiredNvvmApproximations),
    row("bitcast.{f2i,i2f,ll2d,d2ll}", |b| b.bitcast(b.arg(0), b.result)).with(RetiredNvvmCasts),
    row("rotate.b32", |b| rotate(b, TypeId::I32, b.arg(1))).with(RetiredNvvmCasts),
    row("rotate.{,right.}b64", |b| rotate(b, TypeId::I64, b.cast(ZExt, b.arg(1), TypeId::I64))).with(RetiredNvvmCasts),
    row("swap.lo.hi.b64", |b| rotate(b, TypeId::I64, b.number(TypeId::I64, 32))).with(RetiredNvvmSwap),
    row("ptr.gen.to.{local,shared,global,constant}* ptr.{local,shared,global,constant}.to.gen*", to_other_space)
        .with(RetiredNvvmCasts),
    row("ptr.gen.to.param* ptr.param.to.gen*", to_other_space).with(RetiredNvvmParamCasts),
    row("ldg.global.{i,f,p}.*", |b| match b.immediate(1) {
        bytes if bytes >> 33 != 0 => b.lacks("an alignment of at most 4 GiB"),
        _ => b.load(b.result, b.cast(AddrSpaceCast, b.arg(0), b.pointer(GLOBAL))),
    })
    .with(RetiredNvvmCasts),
    row("barrier0", |b| b.call("nvvm.barrier.cta.sync.aligned.all", &[], &[b.zero(TypeId::I32)]))
        .with(RetiredNvvmBarriers),
    row("barrier.n bar.sync", |b| b.call("nvvm.barrier.cta.sync.aligned.all", &[], &[b.arg(0)]))
        .with(RetiredNvvmBarriers),
    row("barrier", |b| b.call("nvvm.barrier.cta.sync.aligned.count", &[], &b.first_args::<2>()))
        .with(RetiredNvvmBarriers),
    row("barrier.sync", |b| b.call("nvvm.barrier.cta.sync.all", &[], &[b.arg(0)])).with(RetiredNvvmBarriers),
    row("barrier.sync.cnt", |b| b.call("nvvm.barrier.cta.sync.count", &[], &b.first_args::<2>()))
        .with(RetiredNvvmBarriers),
    row("barrier0.{popc,and,or}", |b| {
        let (name, zero) = (b.name.replace("barrier0", "barrier.cta.red") + ".aligned.all", b.zero(TypeId::I32));
        b.cast(ZExt, b.call(&name, &[], &[zero, b.compare(Predicate::Ne, b.arg(0), zero)]), b.result)
    })
    .with(RetiredNvvmReductions),
    row(
        "{abs,neg}.bf16{,x2} fma.rn.{,ftz.}{,relu.,sat.}bf16{,x2} f{max,min}.{,ftz.}{,nan.}{,xorsign.abs.}bf16{,x2}",
        on_bfloats,
    )
    .with(RetiredNvvmBfloats)
    .when(|old| !old.holds_bfloats(old.own.result) && !is_overlooked(old)),
    row("mapa.shared.cluster*", |b| {
        b.cast(AddrSpaceCast, b.call("nvvm.mapa.shared.cluster", &[], &b.first_args::<2>()), b.pointer(SHARED))
    })
    .with(NvvmClusterMemory)
    .when(|old| is_shared(old, old.own.result)),
    row("cp.async.bulk.{global.to.shared,shared.cta.to}.cluster", |b| {
        b.call(&b.name, &[], &b.args_with(0, |target| b.cast(AddrSpaceCast, target, b.pointer(CLUSTER))))
    })
    .with(NvvmClusterMemory)
    .when(|old| is_shared(old, old.parameter(0))),
    row("cp.async.bulk.tensor.g2s.im2col.{3,4,5}d cp.async.bulk.tensor.g2s.tile.{1,2,3,4,5}d", tensor_copy)
        .with(NvvmClusterMemory)
        .when(|old| is_shared(old, old.parameter(0)) || old.parameter_from_end(2) != TypeId::I1),
];

fn is_overlooked(old: &Declaration<'_>) -> bool {
    let names = ["nvvm.fmin.ftz.nan.bf16{,x2}", "nvvm.fma.rn.ftz.{bf16,sat.bf16,sat.bf16x2}"];
    !old.module.has(RetiredNvvmFlushingBfloats) && names.iter().any(|names| pattern::matches(names, old.name))
}

fn is_shared(old: &Declaration<'_>, ty: TypeId) -> bool {
    old.module.address_space(old.module.scalar_type(ty)) == Some(SHARED)
}

/// The same intrinsic, whose last part named its type.
fn overloaded(b: &Builder<'_>) -> Operand {
    b.call_on(b.name.rsplit_once('.').unwrap_or_default().0, &[b.arg(0)])
}

fn to_other_space(b: &Builder<'_>) -> Operand {
    b.cast(AddrSpaceCast, b.arg(0), b.result)
}

fn rotate(b: &Builder<'_>, ty: TypeId, amount: Operand) -> Operand {
    b.call("fshl", &[ty], &[b.arg(0), b.arg(0), amount])
}

/// The same intrinsic, which once took and gave integers.
fn on_bfloats(b: &Builder<'_>) -> Operand {
    let is_int = |ty| b.with(|module| module.int_width(ty).is_some());
    // LLVM renames the function for its first call, and then drops the others as unknown.
    if !b.is_first {
        return b.nothing();
    }
    let count = b.intrinsic(&b.name, &[]).map_or(0, |(_, own)| own.params.len());
    let value = b.call_recast(&b.name, &(0..count).map(|index| b.arg(index)).collect::<Vec<_>>(), |_, ty| is_int(ty));
    if is_int(b.declared.result) { b.bitcast(value, b.declared.result) } else { value }
}

/// Its target is now in the cluster's memory, and a third flag has come after the two at its end.
fn tensor_copy(b: &Builder<'_>) -> Operand {
    let mut args = b.args_with(0, |target| match target.ty == b.pointer(SHARED) {
        true => b.cast(AddrSpaceCast, target, b.pointer(CLUSTER)),
        false => target,
    });
    args.extend((b.arg_from_end(2).ty != TypeId::I1).then(|| b.zero(TypeId::I32)));
    b.call(&b.name, &[], &args)
}

/// The same intrinsic, with a last flag. `overloaded` are the arguments whose types are in its name.
fn unclamped(b: &Builder<'_>, name: &str, overloaded: &[usize]) -> Operand {
    let slots: Vec<_> = [b.result].into_iter().chain(overloaded.iter().map(|&index| b.arg(index).ty)).collect();
    b.call(name, &slots, &[&b.args[..], &[b.zero(TypeId::I1)]].concat())
}

pub(super) const AMDGCN: &[Row] = &[
    row("wmma.i32.16x16x64.iu8*", |b| unclamped(b, names::AMDGCN_WMMA_I32_16X16X64_IU8, &[1]))
        .with(ClampedWmma)
        .when(|old| old.own.params.len() == 7),
    row("swmmac.i32.16x16x128.iu8*", |b| unclamped(b, names::AMDGCN_SWMMAC_I32_16X16X128_IU8, &[1, 3, 5]))
        .with(ClampedWmma)
        .when(|old| old.own.params.len() == 8),
    row("atomic.{inc,dec}*", |b| atomic(b, RmwOp::UIncWrap)).with(RetiredAmdgpuIncrements),
    row("atomic.{cond.sub,csub}*", |b| atomic(b, RmwOp::UIncWrap)).with(RetiredAmdgpuSubtractions),
    row("ds.f{add,min,max}*", |b| atomic(b, RmwOp::FAdd)).with(RetiredAmdgpuLocalAtomics).when(is_no_number_extremum),
    row("{global,flat}.atomic.f{add,min,max}*", |b| atomic(b, RmwOp::FAdd))
        .with(RetiredAmdgpuGlobalAtomics)
        .when(is_no_number_extremum),
];

fn is_no_number_extremum(old: &Declaration<'_>) -> bool {
    !old.module.has(RetiredAmdgpuGlobalAtomics)
        || !pattern::matches("amdgcn.{ds,global.atomic,flat.atomic}.f{min,max}.num*", old.name)
}

/// LLVM drops a call that is malformed. A vector of `i16` stood for one of `bfloat`.
fn atomic(b: &Builder<'_>, operation: RmwOp) -> Operand {
    let &[pointer, value, ..] = &b.args[..] else { return b.nothing() };
    // At first it looked only at how many operands there are.
    if !b.with(|module| module.has(RetiredAmdgpuLocalAtomics)) {
        return if b.operand_count == 6 { b.atomic(operation, pointer, value) } else { b.nothing() };
    }
    if value.ty != b.result || b.with(|module| module.address_space(pointer.ty).is_none()) {
        return b.nothing();
    }
    let is_disguised = value.ty != TypeId::I16 && value.ty == b.shaped_like(value.ty, TypeId::I16);
    let ty = if is_disguised { b.shaped_like(value.ty, b.bfloat()) } else { value.ty };
    b.bitcast(b.atomic(operation, pointer, b.bitcast(value, ty)), b.result)
}
