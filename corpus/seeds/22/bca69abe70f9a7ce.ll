; minimized, reaches 2f8c0024 2f8c0030 2f8c0041
target triple = "nvptx64-nvidia-cuda"
%struct5 = type <{ i8, i32 }>
$group2 = comdat nodeduplicate
define internal ptr @resolve0() {
  unreachable
}
@chosen1 = ifunc i32 (i32), ptr @resolve0, !custom !{}
define linkonce_odr void @member3() comdat($group2) {
  ret void
}
define coldcc noundef <vscale x 2 x ptr> @f4(%struct5 %arg6, i1 %arg7) sanitize_realtime_blocking gc "statepoint-example" personality ptr @__gxx_personality_v0 {
entry:
  %v8 = call ptr asm sideeffect inteldialect "nop", "=r,"(ptr null) [ "align"(i64 0, ptr %v8) ]
  %v9 = call double @llvm.vector.reduce.fmul.nxv4f64(double poison, <vscale x 4 x double> undef)
  %v10 = addrspacecast ptr addrspace(1) zeroinitializer to ptr addrspace(2)
  %token11 = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 7, i32 16, ptr elementtype(i1 (float)) @external12, i32 1, i32 1, float zeroinitializer, i32 0, i32 0)
  %v13 = call i1 @llvm.experimental.gc.result.i1(token %token11)
  unreachable
}
define <1 x i32> @f14(i32 noext %arg15, ptr %arg16) unnamed_addr gc "custom" !type !0 !section_prefix !1 {
entry:
  %v19 = tail call <32 x i8> @llvm.x86.avx512.mask.pmultishift.qb.256(<32 x i8> zeroinitializer, <32 x i8> zeroinitializer, <32 x i8> zeroinitializer, i32 %arg15)
  %0 = call float @llvm.experimental.constrained.trunc.f32(float 0x36A0000000000000, metadata !"fpexcept.strict") strictfp
  %v20 = call float @llvm.experimental.constrained.trunc.f32(float 0x36A0000000000000, metadata !"fpexcept.strict") strictfp
  br label %twice21
twice21:
  br i1 false, label %join22, label %join22
join22:
  %same23 = phi half [ 1.5, %twice21 ], [ bitcast (i16 15872 to half), %twice21 ]
  ret <1 x i32> poison
}
declare i32 @__gxx_personality_v0(...)
declare double @llvm.vector.reduce.fmul.nxv4f64(double, <vscale x 4 x double>)
declare i1 @external12(float)
declare token @llvm.experimental.gc.statepoint.p0(i64, i32, ptr, i32, i32, ...)
declare i1 @llvm.experimental.gc.result.i1(token)
!0 = !{i64 0, !"id"}
!1 = !{!"function_section_prefix", !"hot"}
declare <32 x i8> @llvm.x86.avx512.mask.pmultishift.qb.256(<32 x i8>, <32 x i8>, <32 x i8>, i32)
declare float @llvm.experimental.constrained.trunc.f32(float, metadata)
