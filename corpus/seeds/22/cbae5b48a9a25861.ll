; minimized, reaches 3307b12d 3307b2e4
target datalayout = "e-p:64:64-p1:64:64-p3:32:32-p5:32:32-A5-G1-ni:7"
target triple = "amdgcn-amd-amdhsa"
define i1 @f0(<vscale x 1 x float> noundef %arg1, ptr captures(address) %arg2) local_unnamed_addr nounwind vscale_range(4, 4) {
entry:
  call void undef() [ "kcfi"(i32 -128), "custom"(<4 x i32> zeroinitializer) ]
  %v4 = getelementptr inbounds nuw [2 x <3 x fp128>], ptr %arg2
  %v5 = va_arg ptr %arg2, i32
  ret i1 false
}
define ptr @f6(ptr %arg7, i32 %arg8) unnamed_addr nosync !prof !{!"unknown", !"pass"} {
entry:
  %setup9 = call token @llvm.call.preallocated.setup(i32 2)
  call void @llvm.call.preallocated.teardown(token %setup9)
  %v10 = load ptr, ptr %arg7, !dereferenceable_or_null !0
  call void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 24) nosync
  %v12 = va_arg ptr null, {}
  unreachable
}
declare token @llvm.call.preallocated.setup(i32)
declare void @llvm.call.preallocated.teardown(token)
!0 = !DISubrange(count: ptr @llvm.call.preallocated.setup, upperBound: 0)
declare void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32)

 $_".d1055
