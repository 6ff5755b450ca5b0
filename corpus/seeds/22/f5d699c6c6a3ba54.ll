; minimized, reaches 2f979394
target triple = "x86_64-pc-linux-gnux32"
define void @kernel0(ptr %p) "nvvm.reqntid"="4,5,6,7" {
  ret void
}
!1 = !{ptr @kernel0, !"maxntidw", i64 1024, !"cluster_max_blocks", i32 1}
!nvvm.annotations = !{!1, !2}
@g3 = internal externally_initialized global { i32 } zeroinitializer, partition "part"
define ptr @f4() {
entry:
  br label %next
next:
  ret ptr blockaddress(@f4, %next)
}
define i32 @f5(i32 noundef %arg6, i32 zeroext %arg7, ptr nonnull %arg8) unnamed_addr "no-infs-fp-math"="true" {
entry:
  %v9 = call <16 x float> @llvm.amdgcn.mfma.scale.f32.32x32x64.f8f6f4.v8i32.nxv8f64(<8 x i32> zeroinitializer, <vscale x 8 x double> zeroinitializer, <16 x float> splat (float 0x7FF4000000000000), i32 1, i32 1, i32 0, i32 %arg6, i32 0, i32 %arg6)
  call void @llvm.memcpy.inline.p0.p1.i64(ptr %arg8, ptr addrspace(1) null, i64 -1, i1 false)
  %v10 = shufflevector <2 x ptr> splat (ptr @g3), <2 x ptr> zeroinitializer, <3 x i32> <i32 1, i32 undef, i32 3>
  br label %b11
b11:
  %v14 = atomicrmw add ptr undef, i32 1 seq_cst, !noalias !19
  switch i16 0, label %b12 [ i16 1, label %b13 i16 -1, label %b12 ]
b12:
  %v20 = bitcast <vscale x 1 x ptr> splat (ptr @g3) to <vscale x 1 x ptr>
  switch i32 -1, label %b13 [ i32 1, label %b12 i32 -1, label %b12 ]
b13:
  %v21 = va_arg ptr @g3, <vscale x 1 x i8>, !unpredictable !22
  %v23 = inttoptr <2 x i16> zeroinitializer to <2 x ptr>
  call void @llvm.experimental.noalias.scope.decl(metadata !26)
  ret i32 2147483647
}
!2 = !{null, !"kernel", i32 1}
declare <16 x float> @llvm.amdgcn.mfma.scale.f32.32x32x64.f8f6f4.v8i32.nxv8f64(<8 x i32>, <vscale x 8 x double>, <16 x float>, i32, i32, i32, i32, i32, i32)
declare void @llvm.memcpy.inline.p0.p1.i64(ptr, ptr addrspace(1), i64, i1)
!15 = distinct !{!15}
!16 = distinct !{!"scope", !15}
!17 = !{!"domain"}
!18 = distinct !{!18, !17, !"name"}
!19 = !{!16, !18}
!22 = !{}
declare void @llvm.experimental.noalias.scope.decl(metadata)
!24 = !{!"domain"}
!25 = distinct !{!"scope", !24, !"name"}
!26 = !{!25}
