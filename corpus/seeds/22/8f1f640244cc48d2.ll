; reaches b9b30ef4
@g0 = global i32 0, !associated !0
define zeroext i8 @f3() shadowcallstack "no-frame-pointer-elim"="true" "no-frame-pointer-elim-non-leaf" {
  ret i8 0
}
define void @f4(<{ i7, ppc_fp128 }> %arg5) "denormal-fp-math-f32"="ieee" personality ptr @__C_specific_handler {
entry:
  %v6 = getelementptr nuw { i8, [3 x i32] }, ptr zeroinitializer, i8 3, i32 1, i32 -1
  %v7 = inttoptr i64 1 to ptr, !annotation !1
  call void @llvm.nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster()
  br label %pad9
pad9:
  %switch11 = catchswitch within none [label %handler12] unwind to caller
handler12:
  %catch13 = catchpad within %switch11 [<1 x i64> zeroinitializer]
  %v14 = call ptr @llvm.eh.exceptionpointer.p0(token %catch13)
  %retained15 = call ptr @llvm.objc.retain(ptr %v14) [ "funclet"(token %catch13), "custom"(ptr %v6) ]
  catchret from %catch13 to label %next10
next10:
  unreachable
}
define <8 x i32> @f16(i16 %arg17) local_unnamed_addr memory(write) nounwind {
entry:
  call void @external19(), !tbaa !6
  %v25 = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v8i32.v8i32(<8 x i32> zeroinitializer, <8 x i32> zeroinitializer, <4 x float> zeroinitializer, i32 3, i32 4, i32 0, i32 3, i32 0, i32 1)
  %v27 = call ptr @llvm.threadlocal.address.p0(ptr @local26)
  call void @external28(), !alias.scope !11
  br label %after34
0:
  unreachable
after34:
  %v35 = atomicrmw add ptr null, i32 1 seq_cst, !alias.scope !14
  ret <8 x i32> zeroinitializer
}
@g1 = global i8 0
!0 = !{ptr @g1}
declare i32 @__C_specific_handler(...)
!1 = !{!"note", !"note"}
declare void @llvm.nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster()
declare ptr @llvm.eh.exceptionpointer.p0(token)
declare ptr @llvm.objc.retain(ptr)
declare void @external19()
!2 = !{!"root"}
!3 = !{!2, i64 4, !"int"}
!4 = !{!"root"}
!5 = !{!4, i64 8, !"pair", !3, i64 0, i64 4, !3, i64 4, i64 4}
!6 = !{!5, !3, i64 0, i64 4, i64 1}
declare <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v8i32.v8i32(<8 x i32 samesign >, <8 x i32>, <4 x float>, i32, i32, i32, i32, i32, i32)
@local26 = thread_local global i32 0
declare ptr @llvm.threadlocal.address.p0(ptr)
declare void @external28()
!7 = distinct !{!7}
!8 = distinct !{!8, !7}
!9 = distinct !{!9, !"name"}
!10 = distinct !{!"scope", !9, !"name"}
!11 = !{!8, !10}
!12 = distinct !{!12, !"name"}
!13 = distinct !{!13, !12, !"name"}
!14 = !{!13}
