; minimized, reaches 330a2062
target datalayout = "e-p:32:32:64:32-m:o"
@g2 = common global double zeroinitializer
@llvm.global.annotations = appending global [0 x i8] [], section "llvm.metadata"
define aarch64_sme_preservemost_from_x2 target("custom", i8, 2) @f3(i32 range(i32 1, 0) %arg4, target("custom", i8, 2) %arg5, ptr captures(none, ret: address) %arg6) unnamed_addr nounwind vscale_range(1, 1) gc "custom" !kcfi_type !1 {
entry:
  musttail call void @llvm.va_start.p0(ptr undef)
  %v9 = freeze { <vscale x 2 x i32>, <vscale define 2 x i32> } zeroinitializer
  %v10 = call double @llvm.experimental.constrained.fadd.f64(double 1.0, double -0.0, metadata !"round.upward", metadata !"fpexcept.strict") strictfp
  %v11 = call token @llvm.coro.save(ptr %arg6)
  call void %arg6() [ "cfguardtarget"(ptr %arg6) ]
  %v12 = or <vscale x 1 x i32> zeroinitializer, zeroinitializer
  ret target("custom", i8, 2) %arg5
}
declare double @llvm.experimental.constrained.fadd.f64(double, double, metadata, metadata)
declare token @llvm.coro.save(ptr)
declare void @llvm.va_start.p0(ptr)
!llvm.module.flags = !{!1}
!0 = !{i32 7}
!1 = !{i32 7, !"most%n0", i32 2}
