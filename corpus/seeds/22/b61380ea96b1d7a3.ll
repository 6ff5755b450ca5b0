; minimized, reaches 3309dbc5
%0 = type <{ i8, i32 }>
define void @f0(i64 %0, i64 %1) {
  %3 = tail call i64 @llvm.nvvm.min.ull(i64 -1, i64 %1)
  ret void
}
define void @f4(target("custom", i8, 2) %0, target("custom", i8, 2) %1, target("riscv.vector.tuple", <vscale x 16 x i8>, 8) %2) unnamed_addr memory(read) prefix %0 zeroinitializer {
  br label %4
4:
  %5 = fpext fast half 0x7FF4000000000000 to ppc_fp128
  switch i64 1, label %6.7 [
    i64 1, label %9
    i64 2, label %9
  ], !prof !0
6:
  %7 = phi ppc_fp128 [ %5, %4 ]
  %8 = phi ppc_fp128 [ %5, %4 ]
  call void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.sys(ptr null, i32 128)
  br label %9, !llvm.loop !1
9:
  %10 = phi ppc_fp128 [ %5, %4 ], [ %5, %4 ], [ %5, %6.7 ]
  %11 = call <2 x i8> @llvm.vector.extract.v2i8.nxv8i8(<vscale x 8 x i8> zeroinitializer, i64 0)
  %12 = call <2 x x86_fp80> @llvm.experimental.constrained.floor.v2f80(<2 x x86_fp80> zeroinitializer, metadata !"fpexcept.maytrap") strictfp
  %13 = bitcast <vscale x 2 x ptr> zeroinitializer to <vscale x 2 x ptr>, !annotation !2
  ret void
}
declare i64 @llvm.nvvm.min.ull(i64, i64)
!0 = !{!"branch_weights", !"expected", i32 4, i32 2, i32 4}
declare void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.sys(ptr, i32)
!1 = distinct !{!1}
declare <2 x i8> @llvm.vector.extract.v2i8.nxv8i8(<vscale x 8 x i8>, i64)
declare <2 x x86_fp80> @llvm.experimental.constrained.floor.v2f80(<2 x x86_fp80>, metadata)
!2 = !{!"note"}
