; reaches 61cad9a1 a25a7904 c205284a
target datalayout = "e-S64-p270:64:64:64:32"
%struct1 = type <{ i8, i32 }>
@llvm.global_ctors = appending global [1 x { i32, ptr, i32 }] zeroinitializer
define void @f0(ptr %arg2, %struct1 %arg3) unnamed_addr "aarch64_pstate_sm_enabled" "aarch64_pstate_sm_body" gc "custom" {
entry:
  %v4 = bitcast i64 1 to double
  %v5 = call double @external6(double %v4)
  %v7 = call <8 x i64> @llvm.vp.ptrtoint.v8i64.v8p0(<8 x ptr> zeroinitializer, <8 x i1> zeroinitializer, i32 3)
  ret void
}
declare double @external6(double)
declare <8 x i64> @llvm.vp.ptrtoint.v8i64.v8p0(<8 x ptr>, <8 x i1>, i32)
