; reaches b9b4a1e4
source_filename = "a b\C3\A9.c"
define void @f0(i32 %arg1, target("custom", i8, 2) %arg2) unnamed_addr nosanitize_bounds !prof !3 {
entry:
  br label %b4
b4:
  store { <vscale x 2 x i32>, <vscale x 2 x i32> } zeroinitializer, ptr addrspace(200) null
  switch i8 -2147483648, label %b5 [ i8 1, label %b6 i8 -1, label %b7 ], !prof !8
b5:
  %p9 = phi ptr [ null, %b4 ], [ zeroinitializer, %b6 ]
  %p10 = phi i32 [ %arg1, %b4 ], [ %arg1, %b6 ]
  %v11 = atomicrmw volatile min ptr null, i64 75 syncscope("agent") seq_cst
  ret void
b6:
  %v12 = call i32 (ptr, ...) @external13(ptr null)
  switch i32 %v12, label %b5 [ i32 1, label %b6 i32 2, label %b6 ], !prof !14
b7:
  %p15 = phi i32 [ %arg1, %b4 ]
  %p16 = phi i32 [ %arg1, %b4 ]
  store volatile target("spirv.Event", float, 1) poison, ptr zeroinitializer, align 8589934592
  %v17 = call <2 x float> @llvm.vp.uitofp.v2f32.v2i32(<2 x i32> zeroinitializer, <2 x i1> zeroinitializer, i32 %arg1)
  call void @llvm.init.trampoline(ptr null, ptr @external18, ptr getelementptr nusw (i8, ptr @g19, i16 zeroinitializer))
  call void @external20(i32 %p16) nomerge
  notail call void @external21(ptr noalias null)
  ret void
}
!3 = !{!"synthetic_function_entry_count", i64 100}
!8 = !{!"branch_weights", !"expected", i32 7, i32 1, i32 7}
declare i32 @external13(ptr, ...)
!14 = !{!"branch_weights", i32 3, i32 7, i32 8}
declare <2 x float> @llvm.vp.uitofp.v2f32.v2i32(<2 x i32>, <2 x i1>, i32)
declare void @llvm.init.trampoline(ptr, ptr, ptr)
declare void @external18(ptr)
@g19 = global i32 zeroinitializer
declare void @external20(i32)
declare void @external21(ptr)
