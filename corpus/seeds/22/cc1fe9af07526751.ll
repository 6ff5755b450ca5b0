; minimized, reaches 2f942fad
%0 = type <{ i32, double }>
declare ptr @resolve0()
declare x86_intrcc void @handler2(ptr byval({}), i64)
declare ptr @f3(target("aarch64.svcount"), ptr, ptr) noinline optnone
define i1 @f12({ float, ptr, { i32, float, %0 } } %0, <4 x ptr addrspace(3)> %1) optdebug personality ptr @__CxxFrameHandler3 {
  call void null() [ "cfguardtarget"(ptr undef), "custom"(ptr null) ]
  %3 = call <5 x i32> @llvm.masked.load.v5i32.p0(ptr null, i32 4, <5 x i1> zeroinitializer, <5 x i32> zeroinitializer)
  notail call void null(target("custom", i32, 2) noundef undef) cold
  ret i1 false
}
declare <5 x i32> @llvm.masked.load.v5i32.p0(ptr, i32, <5 x i1>, <5 x i32>)
declare i32 @__CxxFrameHandler3(...)
define void @_f0.d2083(<2 x double> %0, <2 x double> %1, <2 x double> %2, i32 %3) {
  %5 = call <2 x double> @llvm.x86.avx512.maskz.vfmadd.pd.128(<2 x double> %1, <2 x double> %0, <2 x double> %1, i32 %3)
  ret void
}
@_g6.d2083 = global i32 0, section "__DATA, __objc_catlist, regular, no_dead_strip"
define void @_f7.d2083(i32 %0, <{ ptr }> inreg %1, i32 %2) nocf_check section ".text.hot" {
  %4 = call <vscale x 8 x i64> null(<vscale x 8 x i64> undef, <vscale x 8 x i64> zeroinitializer, <vscale x 8 x i64> splat (i64 1), metadata !"round.towardzero", metadata !"fpexcept.strict") strictfp
  unreachable
5:
  %6 = call ptr @llvm.preserve.array.access.index.p0.p0(ptr elementtype(i32) poison, i32 1, i32 3)
  %7 = extractelement <1 x float> zeroinitializer, i1 true
  %8 = fptosi <4 x float> zeroinitializer to <4 x i32>
  ret void
}
declare <2 x double> @llvm.x86.avx512.maskz.vfmadd.pd.128(<2 x double>, <2 x double>, <2 x double>, i32)
declare <3 x i1> @llvm.vp.fcmp.v3f32(<3 x float>, <3 x float>, metadata, <3 x i1>, i32)
declare <vscale x 4 x float> @llvm.experimental.constrained.fptrunc.nxv4f32.nxv4f64(<vscale x 4 x double>, metadata, metadata)
declare ptr @llvm.preserve.array.access.index.p0.p0(ptr, i32, i32)
declare void @llvm.experimental.memset.pattern.p0.v8p0.i64(ptr, <8 x ptr>, i64, i1)
declare <2 x i32> @llvm.aarch64.crypto.eor3s.v2i8(<2 x i32>, <2 x i32>, <2 x i32>)
