; minimized, reaches 3308b029
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 2, ptr @external1, ptr null }]
define void @f2(i32 %arg3) local_unnamed_addr nounwind sanitize_realtime_blocking !prof !{!"unknown", !"pass"} {
entry:
  %v5 = call float @external6(float 0x36A0000000000000) "vector-function-abi-variant"="_ZGV_LLVM_N2v_f(vector_f)"
  call void @f2(i32 %arg3) [ "own"(i32 %arg3) ]
  %v7 = call <5 x i32> @llvm.masked.load.v5i32.p0(ptr null, i32 4, <5 x i1> zeroinitializer, <5 x i32> splat (i32 2))
  call void @llvm.memmove.element.unordered.atomic.p0.p0.i32(ptr align 16 null, ptr align 1 null, i32 16, i32 4)
  call void @llvm.assume(i1 true) [ "noundef"(ptr null available_externally ), "noundef"(ppc_fp128 0xM3FF00000000000000000000000000000) ]
  ret void
}
define internal dso_local target("custom", i8, 2) @f8(ptr addrspace(3) %arg9) gc "coreclr" personality ptr @__gxx_personality_v0 {
entry:
  %v10 = call <8 x double> @llvm.vp.umin.v8f64(<8 x double> splat (double -0.0), <8 x double> zeroinitializer, <8 x i1> undef, i32 1)
  br label %b11, !align !1
b11:
  %v14 = call target("custom", i8, 2) @f8(ptr addrspace(3) %arg9) [ "own"(ptr addrspace(3) %arg9), "custom"(ptr null) ]
  switch i8 1, label %b12 [
    i8 1, label %b12
  ]
b12:
  %v15 = call swiftcc i32 null(ptr noalias null, <4 x float> zeroinitializer)
  indirectbr ptr null, [label %b13, label %b12], !prof !0
b13:
  %v17 = call <vscale x 1 x i1> @llvm.get.active.lane.mask.nxv1i1.i8(i8 0, i8 3)
  %token18 = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 7, i32 16, ptr elementtype(void (i32, ...)) @external19, i32 2, i32 1, i32 1, <vscale x 1 x i1> splat (i1 true), i32 0, i32 0)
  ret target("custom", i8, 2) %v14
}
declare void @external1()
declare float @external6(float)
declare <5 x i32> @llvm.masked.load.v5i32.p0(ptr, i32, <5 x i1>, <5 x i32>)
declare void @llvm.memmove.element.unordered.atomic.p0.p0.i32(ptr, ptr, i32, i32)
declare void @llvm.assume(i1)
declare i32 @llvm.vp.umin.v8f64(...)
declare <8 x double> @llvm.vp.umin.v8f64(<8 x double>, <8 x double>, <8 x i1>, i32)
!0 = !{!"branch_weights", !"expected", i32 6, i32 5}
declare <vscale x 1 x i1> @llvm.get.active.lane.mask.nxv1i1.i8(i8, i8)
declare void @external19(i32, ...)
declare token @llvm.experimental.gc.statepoint.p0(i64, i32, ptr, i32, i32, ...)
!1 = !{!0, null, !2}
!2 = !{!"unknown", !"pass"}
