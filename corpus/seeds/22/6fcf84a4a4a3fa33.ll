; reaches b9b447b4
@target0 = available_externally global i32 1
@alias1 = available_externally alias i32, ptr @target0
define void @f2(<2 x double> %arg3, i32 %arg4) {
  %v5 = tail call zeroext <2 x double> @llvm.x86.sse2.cvtsi2sd(<2 x double> %arg3, i64 2)
  %v6 = tail call <2 x double> @llvm.x86.sse2.cvtsi2sd(<2 x double> <double -0.0, double 0.1>, i32 -1)
  ret void
}
define range(i32 -1, 0) <vscale x 1 x i32> @f7(target("spirv.Type", 1, 4, 32) inreg %arg8, {} inreg %arg9) optdebug !prof !{!"unknown", !"pass"} {
entry:
  %v10 = bitcast ptr null to ptr
  %v11 = insertvalue { <3 x i64>, i1 } { <3 x i64> <i64 1, i64 add nuw nsw (i64 ptrtoint (ptr @g12 to i64), i64 0), i64 1>, i1 false }, <3 x i64> zeroinitializer, 0, !annotation !0
  br label %b14
b14:
  call void @llvm.init.trampoline(ptr %v10, ptr @external17, ptr null)
  br label %b15, !llvm.loop !1
b15:
  %v19 = call <3 x i32> @llvm.scmp.v3i32.v3i64(<3 x i64> zeroinitializer, <3 x i64> zeroinitializer)
  switch i16 3, ptr @f7 [
    i16 1, ptr @f7
    i16 2, ptr @f7
  ], !prof !2
b16:
  %p21 = phi ptr [ %v10, %b15 ], [ %v10, %b15 ]
  %setup22 = call token @llvm.call.preallocated.setup(i32 1)
  %raw23 = call ptr @llvm.call.preallocated.arg(token %setup22, i32 0) preallocated(ptr)
  %argument24 = bitcast ptr %raw23 to ptr
  call void @external26(ptr preallocated(ptr) %argument24) [ "preallocated"(token %setup22), "custom"(i32 -2147483648) ]
  %v27 = call <6 x float> @llvm.matrix.transpose.v6f32(<6 x float> zeroinitializer, i32 2, i32 3)
  call void @llvm.init.trampoline(ptr %p21, ptr @external28, ptr %v10)
  ret <vscale x 1 x i32> zeroinitializer
}
declare <2 x double> @llvm.x86.sse2.cvtsi2sd(<2 x double>, i64)
@g12 = external global i32
!0 = !{!"note"}
declare void @llvm.init.trampoline(ptr, ptr, ptr)
declare void @external17(ptr)
!1 = distinct !{!1, !{!"llvm.loop.mustprogress"}}
declare <3 x i32> @llvm.scmp.v3i32.v3i64(<3 x i64>, <3 x i64>)
!2 = !{!"branch_weights", !"expected", i32 5, i32 8, i32 7}
declare token @llvm.call.preallocated.setup(i32)
declare ptr @llvm.call.preallocated.arg(token, i32)
declare void @external26(ptr preallocated(ptr))
declare <6 x float> @llvm.matrix.transpose.v6f32(<6 x float>, i32, i32)
declare void @external28(ptr)
