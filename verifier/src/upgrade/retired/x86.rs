//! The retired intrinsics of x86. Those that differ only in which number comes out share a row.

use llvet_ir::Feature::*;
use llvet_ir::Opcode::*;
use llvet_ir::Predicate::{Eq, Ne, Slt};
use llvet_ir::TypeId;

use super::x86_recipes::*;
use super::{Row, row};

pub(super) const ROWS: &[Row] = &[
    // Memory.
    row("sse4a.movnt.*", |b| b.store(b.first_lane(b.arg(1)), b.arg(0))),
    row("avx.movnt.* avx512.storent.*", |b| b.store(b.aligned_to_size(b.arg(1)), b.arg(0))),
    row("{sse,sse2,avx}.storeu.*", |b| b.store(b.arg(1), b.arg(0))),
    row("sse2.storel.dq", |b| b.store(b.first_lane(b.bitcast(b.arg(1), b.vector(2, TypeId::I64))), b.arg(0))),
    row("avx512.mask.store.ss", |b| masked_store(b, b.binary(And, b.arg(2), b.number(TypeId::I8, 1)))),
    row("avx512.mask.store{u.,.b.,.d.,.p,.q.,.w.}*", |b| masked_store(b, b.arg(2))),
    row("avx512.mask.load{,u}.*", masked_load),
    row("{sse41,avx2,avx512}.movntdqa", |b| b.aligned_to_size(b.load(b.result, b.arg(0)))),
    row("avx{,512}.vbroadcast.s*", |b| b.splat(b.lanes(b.result), b.load(b.element(b.result), b.arg(0)))),
    row("avx.vbroadcastf128* avx2.vbroadcasti128", |b| {
        let element = b.element(b.result);
        let (lanes, used) = (128 / b.bits(element), if b.bits(element) == 64 { 2 } else { 4 });
        let half = b.load(b.vector(lanes, element), b.arg(0));
        b.shuffle(half, half, 2 * used, used)
    }),
    row("avx512.mask.expand.load.*", |b| {
        let (pointer, mask) = (b.pointer_to(b.arg(0), b.element(b.result)), b.mask(b.arg(2), b.lanes(b.result)));
        b.call("masked.expandload", &[b.result], &[pointer, mask, b.arg(1)])
    }),
    row("avx512.mask.compress.store.*", |b| {
        let data = b.arg(1);
        let (pointer, mask) = (b.pointer_to(b.arg(0), b.element(data.ty)), b.mask(b.arg(2), b.lanes(data.ty)));
        b.call_on("masked.compressstore", &[data, pointer, mask])
    }),
    row("{addcarry,addcarryx,subborrow}.u{32,64}", |b| {
        let name = if b.name.ends_with("32") { "x86.addcarry.32" } else { "x86.addcarry.64" };
        store_second(b, b.call(name, &[], &b.first_args::<3>()), b.arg(3))
    }),
    row("rdtscp", |b| store_second(b, b.call(&b.name, &[], &[]), b.arg(0))).when(|old| !old.own.params.is_empty()),
    // Integer arithmetic.
    row("avx512.mask.{padd,psub,pmull}.*", |b| b.masked(b.binary(operator(b), b.arg(0), b.arg(1)), 2)),
    row("avx512.mask.{,p}{and,andn,or,xor}.*", |b| {
        let [left, right] = b.first_args().map(|side| b.bitcast(side, as_integers(b, b.result)));
        let left = if b.name.contains("andn") { b.not(left) } else { left };
        b.masked(b.bitcast(b.binary(operator(b), left, right), b.result), 2)
    }),
    row("ssse3.pabs.{b,w,d}.128 {avx2,avx512.mask}.pabs.*", |b| b.maybe_masked(with_false(b, "abs"), 1)),
    row("avx512.mask.lzcnt.*", |b| b.masked(with_false(b, "ctlz"), 1)),
    row("sse2.p{max,min}{s.w,u.b} sse41.p{max,min}{sb,sd,uw,ud} {avx2,avx512.mask}.p{max,min}{s,u}*", |b| {
        b.maybe_masked(b.call("smax", &[b.result], &b.first_args::<2>()), 2)
    }),
    row("{sse2,avx2,avx512.mask}.p{add,sub}{s,us}.* avx512.p{add,sub}s.*", |b| {
        b.maybe_masked(b.call("sadd.sat", &[b.result], &b.first_args::<2>()), 2)
    }),
    row("sse2.pmulu.dq sse41.pmuldq avx2.pmul{,u}.dq avx512.pmul{,u}.dq.512 avx512.mask.pmul{,u}.dq.*", |b| {
        let [left, right] = b.first_args().map(|side| lower_halves(b, b.bitcast(side, b.result)));
        b.maybe_masked(b.binary(Mul, left, right), 2)
    }),
    row("xop.vpcmov{,.256}", |b| {
        b.binary(Or, b.binary(And, b.arg(0), b.arg(2)), b.binary(And, b.arg(1), b.not(b.arg(2))))
    }),
    row("xop.vprot* avx512.pro{l,r}* avx512.mask.pro{l,r}{,v}.*", |b| b.maybe_masked(funnel(b, [0, 0, 1]), 2)),
    row("avx512.{,mask.}vpsh{l,r}d.* avx512.mask{,z}.vpsh{l,r}dv.*", |b| match (funnel(b, [0, 1, 2]), b.args.len()) {
        (value, ..=3) => value,
        (value, 5) => b.masked(value, 3),
        (value, _) => b.blend(b.arg_from_end(0), value, b.filler()),
    }),
    row("avx512.mask.ps{ll,rl,ra}{.d,.q,.w,i,v}*", shift),
    row("sse42.crc32.64.8", |b| {
        b.cast(ZExt, b.call("x86.sse42.crc32.32.8", &[], &[b.cast(Trunc, b.arg(0), TypeId::I32), b.arg(1)]), b.result)
    }),
    // Floating-point arithmetic.
    row("sse.{add,sub,mul,div}.ss sse2.{add,sub,mul,div}.sd", |b| {
        let operation = [("add", FAdd), ("sub", FSub), ("mul", FMul)].into_iter().find(|it| b.name.contains(it.0));
        b.with_first_lane(
            b.arg(0),
            b.binary(operation.map_or(FDiv, |it| it.1), b.first_lane(b.arg(0)), b.first_lane(b.arg(1))),
        )
    }),
    row("avx512.mask.{add,sub,mul,div}.p*", |b| match b.operation_name() {
        name if name.ends_with(".512") => masked_rounded(b, name[4..].starts_with("ps")),
        _ => b.masked(b.binary(operator(b), b.arg(0), b.arg(1)), 2),
    }),
    row("sse.sqrt.ss sse2.sqrt.sd", |b| b.with_first_lane(b.arg(0), b.call_on("sqrt", &[b.first_lane(b.arg(0))]))),
    row("{sse,sse2,avx}.sqrt.p*", |b| b.call("sqrt", &[b.result], &[b.arg(0)])),
    row("avx512.mask.sqrt.p*", |b| match b.rounding(3) {
        Some(mode) => {
            let name = if b.name.contains("sqrt.ps") { "x86.avx512.sqrt.ps.512" } else { "x86.avx512.sqrt.pd.512" };
            b.masked(b.call(name, &[], &[b.arg(0), mode]), 1)
        }
        None => b.masked(b.call("sqrt", &[b.result], &[b.arg(0)]), 1),
    }),
    row("fma.vf{,n}m{add,sub}.s*", |b| b.with_first_lane(b.arg(0), b.call_on("fma", &first_of_each(b)))),
    row("fma.vf{,n}m{add,sub}.*", |b| b.call_on("fma", &b.first_args::<3>())),
    row("fma4.vfmadd.s*", |b| b.with_first_lane(b.zero(b.result), b.call_on("fma", &first_of_each(b)))),
    row("fma.vfmsubadd.p*", |b| b.call_sized("fma.vfmaddsub.p{s,d}{,.256}", &[b.arg(0), b.arg(1), b.negate(b.arg(2))])),
    row("avx512.mask{,z,3}.vfmadd.s* avx512.mask3.vf{,n}msub.s*", scalar_multiply_add),
    row("avx512.mask{,z,3}.vfmadd.p* avx512.mask.vfnm{add,sub}.p* avx512.mask3.vf{,n}msub.p*", |b| {
        multiply_add(b, "vfmadd", b.rounding(4))
    }),
    row("avx512.mask{,z,3}.vfmaddsub.p* avx512.mask3.vfmsubadd.p*", |b| {
        multiply_add(b, "vfmaddsub", (b.args.len() == 5).then(|| b.arg(4)))
    }),
    // Conversions.
    row("sse.cvtsi{,64}2ss sse2.cvtsi{,64}2sd avx512.cvtusi2sd", |b| into_first_lane(b, from_integer(b), b.arg(1))),
    row("sse2.cvtss2sd", |b| into_first_lane(b, FPExt, b.first_lane(b.arg(1)))),
    row("sse2.cvt{dq2pd,dq2ps,ps2pd} avx.cvt{dq2.pd,dq2.ps,.ps2.pd}.256 avx512.mask.cvtps2pd.{128,256}", to_floats),
    row("avx512.mask.cvt{,u}{dq2pd,dq2ps,qq2pd}.* avx512.mask.cvt{,u}qq2ps.{256,512}", to_floats),
    row("vcvtph2ps.* avx512.mask.vcvtph2ps.{128,256}", |b| {
        let (source, lanes) = (b.arg(0), b.lanes(b.result));
        let source = if b.lanes(source.ty) == lanes { source } else { b.first_lanes(source, 4) };
        masked_if_more(b, b.cast(FPExt, b.bitcast(source, b.vector(lanes, TypeId::HALF)), b.result))
    }),
    row("{sse41,avx2,avx512.mask}.pmov{s,z}x*", |b| {
        let extension = if b.name.contains("pmovsx") { SExt } else { ZExt };
        b.maybe_masked(b.cast(extension, b.first_lanes(b.arg(0), b.lanes(b.result)), b.result), 1)
    }),
    row("avx512.mask.pmov.{qd,wb}.{256,512}", |b| b.masked(b.cast(Trunc, b.arg(0), b.arg(1).ty), 1)),
    // Comparisons and masks.
    row("{sse2,avx2}.pcmp{eq,gt}.*", |b| b.cast(SExt, equal_or_greater(b), b.result)),
    row("xop.vpcom*", xop_compare),
    row("avx512.mask.pcmp{eq,gt}.*", |b| b.to_mask(equal_or_greater(b), Some(b.arg_from_end(0)))),
    row("avx512.mask.cmp.{b,d,q,w}* avx512.mask.ucmp.*", masked_compare),
    row("avx512.ptest{,n}m*", |b| {
        let predicate = if b.name.contains("ptestm") { Ne } else { Eq };
        b.to_mask(against_zero(b, predicate, b.binary(And, b.arg(0), b.arg(1))), Some(b.arg(2)))
    }),
    row("avx512.cvt{b,w,d,q}2mask.*", |b| b.to_mask(against_zero(b, Slt, b.arg(0)), None)),
    row("avx512.cvtmask2*", |b| b.cast(SExt, b.mask(b.arg(0), b.lanes(b.result)), b.result)),
    row("avx512.mask.vpshufbitqmb.*", |b| test_lanes(b, "avx512.vpshufbitqmb.{128,256,512}")),
    row("avx512.mask.fpclass.p*", |b| test_lanes(b, "avx512.fpclass.p{s,d}.{128,256,512}")),
    row("avx512.cmp.p*", |b| {
        // The mask goes before the rounding mode that the widest form has.
        let (ty, mut args) = (b.arg(0).ty, b.args.clone());
        args.insert(args.len().saturating_sub(usize::from(b.bits(ty) == 512)), b.number(b.result, u64::MAX));
        b.call(&b.successor("avx512.mask.cmp.p{s,d}.{128,256,512}", ty), &[], &args)
    }),
    row("avx512.mask.cmp.p{s,d}.{128,256,512}", |b| {
        b.to_mask(b.call(&b.name, &[], &b.args_with(3, |mask| b.mask(mask, b.lanes(b.arg(0).ty)))), None)
    })
    .when(|old| old.module.lanes(old.own.result).is_none()),
    row("avx512.k{and,andn,or,xor,xnor}.w", |b| b.bitcast(both_masks(b), b.result)),
    row("avx512.knot.w", |b| b.bitcast(b.not(b.mask(b.arg(0), 16)), b.result)),
    row("avx512.kortest{c,z}.w", |b| {
        let wanted = b.number(TypeId::I16, if b.name.contains("kortestc") { u64::MAX } else { 0 });
        b.cast(ZExt, b.compare(Eq, b.bitcast(both_masks(b), TypeId::I16), wanted), TypeId::I32)
    }),
    row("avx512.kunpck*", |b| {
        let lanes = b.bits(b.with(|module| module.scalar_type(b.result)));
        let [high, low] = b.first_args().map(|mask| b.first_lanes(b.mask(mask, lanes), lanes / 2));
        b.bitcast(b.shuffle(low, high, lanes, lanes), b.result)
    }),
    // Shuffles.
    row("avx512.broadcastm*", |b| {
        let element = if b.arg(0).ty == TypeId::I8 { TypeId::I64 } else { TypeId::I32 };
        b.splat(b.bits(b.result) / b.bits(element), b.cast(ZExt, b.arg(0), element))
    }),
    row("avx512.mask.pbroadcast*", |b| b.masked(b.splat(b.lanes(b.arg(1).ty), b.arg(0)), 1)),
    row("avx512.mask.broadcast{f,i}{32x4,32x8,64x2,64x4}.*", |b| b.masked(broadcast(b), 1)),
    row("avx2.{p,v}broadcast* avx512.pbroadcast* avx512.mask.broadcast.s*", |b| b.maybe_masked(broadcast(b), 1)),
    row("avx512.mask.mov{d,sh,sl}dup*", |b| b.masked(b.first_lanes(b.arg(0), b.lanes(b.result)), 1)),
    row("avx.vpermil.* sse2.pshuf{.d,l.w,h.w} avx512.mask.{vpermil.p,pshuf.d.,pshufl.w.,pshufh.w.}*", permute),
    row("avx512.mask.perm.d{f,i}.* avx.vextractf128.* avx2.vextracti128 avx512.mask.vextract*", permute),
    row("avx512.mask.{punpck,unpck}{l,h}*", |b| b.masked(interleave(b, b.arg(0), b.arg(1)), 2)),
    row("{sse41,avx2}.pblendw sse41.blendp* avx.blend.p* avx2.pblendd.*", pick_lanes),
    row("avx512.mask.shuf.{f,i}*", |b| b.masked(pick_quarters(b), 3)),
    row("avx512.mask.shuf.p*", |b| b.masked(pick_lanes(b), 3)),
    row("avx.vperm2f128.* avx2.vperm2i128", |b| {
        // Each half has a nibble, which picks a source or zero.
        let half = |nibble: u64| if nibble & 8 == 0 { b.arg(nibble as usize >> 1 & 1) } else { b.zero(b.result) };
        interleave(b, half(b.immediate(2)), half(b.immediate(2) >> 4))
    }),
    row("avx.vinsertf128.* avx2.vinserti128 avx512.mask.insert*", |b| {
        let (part, lanes, _) = (b.arg(1), b.lanes(b.result), b.immediate(2));
        b.maybe_masked(interleave(b, b.arg(0), b.shuffle(part, part, lanes, b.lanes(part.ty))), 3)
    }),
    row("avx512.mask.{palignr,valign}.*", align),
    row("{sse2,avx2}.ps{l,r}l.dq", |b| shift_bytes(b, b.immediate(1) as u32 / 8)),
    row("{sse2,avx2}.ps{l,r}l.dq.bs avx512.ps{l,r}l.dq.512", |b| shift_bytes(b, b.immediate(1) as u32)),
    row("avx512.mask.move.s*", |b| {
        let is_set = against_zero(b, Ne, b.binary(And, b.arg(3), b.number(TypeId::I8, 1)));
        b.with_first_lane(b.arg(0), b.select(is_set, b.first_lane(b.arg(1)), b.first_lane(b.arg(2))))
    }),
    // Those that have lost only their mask.
    row("avx512.mask.{max,min}.p*", |b| match b.operation_name() {
        name if name.get(6..) == Some(".512") => masked_rounded(b, !name[4..].starts_with("pd")),
        _ => b.unmasked("{sse,sse2,avx}.max.p{s,d}{,.256}"),
    }),
    row("avx512.mask.pshuf.b.*", |b| b.unmasked("{ssse3,avx2,avx512}.pshuf.b{,.128,.512}")),
    row("avx512.mask.{pmul.hr.sw,pmulh.w,pmulhu.w}.*", |b| b.unmasked("{sse2,avx2,avx512}.pmulh.w{,.512}")),
    row("avx512.mask.pmaddw.d.*", |b| b.unmasked("{sse2.pmadd.wd,avx2.pmadd.wd,avx512.pmaddw.d.512}")),
    row("avx512.mask.pmaddubs.w.*", |b| b.unmasked("{ssse3.pmadd.ub.sw.128,avx2.pmadd.ub.sw,avx512.pmaddubs.w.512}")),
    row("avx512.mask.pack{s,u}swb.*", |b| b.unmasked("{sse2,avx2,avx512}.packsswb{,.128,.512}")),
    row("avx512.mask.pack{s,u}sdw.*", |b| b.unmasked("{sse2,avx2,avx512}.packssdw{,.128,.512}")),
    row("avx512.mask.vpermilvar.*", |b| b.unmasked("avx{,512}.vpermilvar.p{s,d}{,.256,.512}")),
    row("avx512.mask.permvar.*", |b| {
        b.unmasked("{avx2.perm,avx512.permvar.}{ps,d,df,di,sf,si,hi,qi}{,.128,.256,.512}")
    }),
    row("avx512.mask.cvt{,t}pd2dq.256", |b| b.unmasked("avx.cvt.pd2dq.256")),
    row("avx512.mask.cvtpd2ps.256", |b| b.unmasked("avx.cvt.pd2.ps.256")),
    row("avx512.mask.cvttps2dq.128", |b| b.unmasked("sse2.cvttps2dq")),
    row("avx512.mask.cvttps2dq.256", |b| b.unmasked("avx.cvtt.ps2dq.256")),
    row("avx512.mask.dbpsadbw.*", |b| b.unmasked("avx512.dbpsadbw.{128,256,512}")),
    row("avx512.mask.pmultishift.qb.*", |b| b.unmasked("avx512.pmultishift.qb.{128,256,512}")),
    row("avx512.mask.conflict.d*", |b| b.unmasked("avx512.conflict.d.{128,256,512}")),
    row("avx512.mask.conflict.*", |b| b.unmasked("avx512.conflict.q.{128,256,512}")),
    row("avx512.mask.pavg.b*", |b| b.unmasked("{sse2,avx2,avx512}.pavg.b{,.512}")),
    row("avx512.mask.pavg.*", |b| b.unmasked("{sse2,avx2,avx512}.pavg.w{,.512}")),
    row("avx512.mask.{compress,expand}.{b,d,p,q,w}*", |b| {
        b.call("x86.avx512.mask.expand", &[b.result], &[b.arg(0), b.arg(1), b.mask(b.arg(2), b.lanes(b.result))])
    }),
    row("avx512.mask{,z}.pternlog.*", |b| {
        b.blend(b.arg(4), b.call_sized("avx512.pternlog.{d,q}.{128,256,512}", &b.first_args::<4>()), b.filler())
    }),
    row("avx512.mask{,z}.vpmadd52*", |b| {
        b.blend(b.arg(3), b.call_sized("avx512.vpmadd52l.uq.{128,256,512}", &b.first_args::<3>()), b.filler())
    }),
    row("avx512.mask{,z}.vpdpbusd{,s}.*", |b| masked_dot_product(b, "avx512.vpdpbusd.{128,256,512}")),
    row("avx512.mask{,z}.vpdpwssd{,s}.*", |b| masked_dot_product(b, "avx512.vpdpwssd.{128,256,512}")),
    row("avx512.mask.vpermi2var.*", |b| permute_two(b, [0, 1, 2])),
    row("avx512.mask{,z}.vpermt2var.*", |b| permute_two(b, [1, 0, 2])),
    // Those whose name is still in use.
    row("sse41.ptest{c,z,nzc}", |b| match b.arg(0).ty == b.parameter(0) {
        true => b.call_recast(&b.name, &b.first_args::<2>(), |_, _| true),
        false => b.lacks("the type that it is declared with"),
    })
    .when(|old| old.is_vector_of(old.parameter(0), TypeId::FLOAT) && old.has_lanes(old.parameter(0), 4)),
    row("sse41.{insertps,dppd,dpps,mpsadbw} avx.dp.ps.256 avx2.mpsadbw", |b| {
        b.call(&b.name, &[], &b.args_with(b.args.len().saturating_sub(1), |last| b.cast(Trunc, last, TypeId::I8)))
    })
    .when(|old| old.parameter_from_end(0) == TypeId::I32),
    row("xop.vfrcz.s{s,d}", |b| b.call(&b.name, &[], &[b.arg(1)])).when(|old| old.own.params.len() == 2),
    row("xop.vpermil2*", |b| {
        let name = b.successor("xop.vpermil2p{s,d}{,.256}", b.parameter(2));
        b.call(&name, &[], &b.args_with(2, |indices| b.bitcast(indices, as_integers(b, indices.ty))))
    })
    .when(|old| old.module.float_type(old.module.scalar_type(old.parameter(2))).is_some()),
    row("avx512bf16.{cvtne2ps2bf16.128,mask.cvtneps2bf16.128} avx512bf16.cvtne{,2}ps2bf16.{256,512}", |b| {
        let (lanes, is_masked) = (b.lanes(b.result), b.name.contains("mask"));
        let filler = |filler| b.bitcast(filler, b.vector(lanes, b.bfloat()));
        let args = if is_masked { b.args_with(1, filler) } else { b.args.clone() };
        b.bitcast(b.call(&b.name, &[], &args), b.vector(lanes, TypeId::I16))
    })
    .with(RetiredX86Bfloats)
    .when(|old| !old.holds_bfloats(old.own.result)),
    row("avx512bf16.dpbf16ps.{128,256,512}", |b| b.call_recast(&b.name, &b.args, |index, _| index > 0))
        .with(RetiredX86Bfloats)
        .when(|old| !old.holds_bfloats(old.parameter(1))),
    row(
        "avx512.vpdpbusd{,s}.{128,256,512} avx2.vpdpb{ss,su,uu}d{,s}.{128,256} avx10.vpdpb{ss,su,uu}d{,s}.512",
        dot_product,
    )
    .with(RetiredX86DotProducts)
    .when(|old| ![1, 2].iter().all(|&index| old.is_vector_of(old.parameter(index), TypeId::I8))),
    row(
        "avx512.vpdpwssd{,s}.{128,256,512} avx2.vpdpw{su,us,uu}d{,s}.{128,256} avx10.vpdpw{su,us,uu}d{,s}.512",
        dot_product,
    )
    .with(RetiredX86DotProducts)
    .when(|old| ![1, 2].iter().all(|&index| old.is_vector_of(old.parameter(index), TypeId::I16))),
    // LLVM takes these for retired, finds no recipe, and drops the call.
    row("{avx2,avx512.mask}.p{max,min}* sse2.pshuf* {sse2,avx2,avx512}.ps{l,r}l.dq* avx512.mask.pavg*", |b| {
        b.nothing()
    }),
    row("fma.vfmsubadd.* avx512.mask{,z,3}.vfmadd{,sub}.* avx512.mask.vfnm{add,sub}.*", |b| b.nothing()),
    row("avx512.mask3.vf{msub,nmsub,msubadd}.*", |b| b.nothing()),
];
