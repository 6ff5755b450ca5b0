; minimized, reaches 330a18c4
define i1 @f0(<{ ptr, i2, double }> %arg1) local_unnamed_addr nodivergencesource {
entry:
  call void @llvm.aarch64.prefetch(ptr poison, i32 0, i32 0, i32 1, float %v2), !mmra !0
  %v2 = fdiv float 0x7FF4000000000000, undef
  %v3 = shufflevector <vscale x 4 x i16> zeroinitializer, <vscale x 4 x i32> undef
  %v4 = atomicrmw fadd ptr undef, <4 x half> splat (half 0xH3C00) syncscope("agent") acquire, align 1
  %v5 = call i32 @llvm.hexagon.M2.hmmpyh.s1(i32 0, i32 1)
  ret i1 poison
}
declare void @llvm.aarch64.prefetch(ptr, i32, i32, i32, float)
declare i32 @llvm.hexagon.M2.hmmpyh.s1(i32, i32)
!0 = !{!"edited", !1}
!1 = !{}
