; minimized, reaches 2f7bf4de 2f7c0566
target datalayout = "e-p:64:32:64:32-p1:128:64:64-m:a"
define weak_odr default void @f0({ ptr addrspace(1), ptr, i8 } noundef %arg1) local_unnamed_addr section ".text.hot" {
entry:
  call void @llvm.arm.cdp(i32 u0xFF, i32 0, i32 1, i32 1, i32 1, i32 u0xFF)
  %v2 = call <8 x i16> @llvm.x86.sse2.pshufl(<8 x i16> splat (i16 3), i8 65)
  %v3 = fcmp ugt float 0.0, 1.0
  unreachable
}
declare void @llvm.arm.cdp(i32, i32, i32, i32, i32, i32)
declare <8 x i16> @llvm.x86.sse2.pshufl(<8 x i16>, i8)
