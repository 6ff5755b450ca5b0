; reaches 602db839
%0 = type { i32 }
define target("riscv.vector.tuple", <vscale x 32 x i8>, 1) @f0(ptr %0, %0 inreg %1) local_unnamed_addr memory(argmem: readwrite) personality ptr @__CxxFrameHandler3 {
  %3 = freeze i1 true
  %4 = call <4 x i64> @llvm.ctlz.v4i64(<4 x i64> zeroinitializer, i1 true)
  br label %5
5:
  %6 = or disjoint i64 127, 89
  br i1 lshr (i1 ptrtoint (ptr @g10 to i1), i1 false), label %7, label %10
7:
  %8 = phi i1 [ true, %5 ]
  %9 = phi %0 [ zeroinitializer, %5 ]
  call void @llvm.objc.moveWeak(ptr @llvm.objc.moveWeak, ptr %0)
  unreachable
10:
  %11 = phi i1 [ true, %5 ]
  %12 = atomicrmw volatile fsub ptr null, half 0xH3C00 seq_cst
  %13 = tail call float @llvm.experimental.vector.reduce.fmin.f32.v4f32(<4 x float> zeroinitializer), !nontemporal !0
  invoke void @external18() to label %18 unwind label %14
14:
  %15 = catchswitch within none [label %16] unwind to caller
16:
  %17 = catchpad within %15 []
  call void @external22() [ "funclet"(token %17), "custom"(ptr %0) ]
  unreachable
18:
  ret target("riscv.vector.tuple", <vscale x 32 x i8>, 1) poison
}
declare i32 @__CxxFrameHandler3(...)
declare <4 x i64> @llvm.ctlz.v4i64(<4 x i64>, i1)
@g10 = global i32 0
declare void @llvm.objc.moveWeak(ptr, ptr)
declare float @llvm.experimental.vector.reduce.fmin.f32.v4f32(<4 x float>)
declare void @external18()
declare void @external22()
!0 = !{!1, !"edited"}
!1 = !{}
