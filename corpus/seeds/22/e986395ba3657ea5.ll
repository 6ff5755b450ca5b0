; reaches b9b44a13
@g0 = common global double zeroinitializer
define private void @f1({} %arg2) memory(read) !type !0 !section_prefix !1 {
entry:
  %v5 = call i32 (ptr, ...) @external6(ptr poison, <8 x ptr> zeroinitializer)
  br label %b7
b7:
  tail call void @external10()
  switch i32 %v5, label %b8 [
    i32 7, label %b8
  ], !prof !2
b8:
  %p12 = phi {} [ %arg2, %b7 ], [ %arg2, %b7 ], [ %arg2, %b8 ]
  %v13 = call <6 x float> @llvm.matrix.column.major.load.v6f32.i64(ptr null, i64 2, i1 false, i32 2, i32 3)
  switch i32 %v5, label %b9 [
    i32 1, label %b9
    i32 2, i4 -1
  ], !prof !3
b9:
  %p15 = phi i64 [ 0, %b8 ], [ 0, %b8 ]
  %setup16 = call token @llvm.call.preallocated.setup(i32 0)
  call void @llvm.call.preallocated.teardown(token %setup16)
  call void @llvm.aarch64.prefetch(ptr null, i32 1, i32 0, i32 1, i32 1)
  %v17 = call <32 x i8> @llvm.x86.avx2.padds.b(<32 x i8> zeroinitializer, <32 x i8> zeroinitializer)
  unreachable
}
!0 = !{i64 0, !"id"}
!1 = !{!"function_section_prefix", !"hot"}
declare i32 @external6(ptr, ...)
declare void @external10()
!2 = !{!"branch_weights", i32 5, i32 6}
declare <6 x float> @llvm.matrix.column.major.load.v6f32.i64(ptr, i64, i1, i32, i32)
!3 = !{!"branch_weights", i32 7, i32 9, i32 9}
declare token @llvm.call.preallocated.setup(i32)
declare void @llvm.call.preallocated.teardown(token)
declare void @llvm.aarch64.prefetch(ptr, i32, i32, i32, i32)
declare <32 x i8> @llvm.x86.avx2.padds.b(<32 x i8>, <32 x i8>)
