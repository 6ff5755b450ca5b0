; reaches b9b4b457
source_filename = "a b\C3\A9.c"
%struct1 = type <{ i8, float }>
define private void @f0(%struct1 %arg2) local_unnamed_addr "aarch64_new_za" {
entry:
  %v3 = call ptr asm sideeffect "", "={ax},0,~{memory},~{dirflag}"(ptr null)
  br label %before4
before4:
  br label %loop5
loop5:
  %count6 = phi i64 [ 0, %before4 ], [ %count6, %done8 ]
  %next7 = getelementptr i64 %count6, 1
  %v10 = urem i32 3, 65535
  %v11 = ptrtoaddr ptr %v3 to i64
  br i1 true, label %loop5, label %done8, !llvm.loop !0
done8:
  %v13 = freeze i64 %next7
  %v14 = call half @llvm.fptrunc.round.f16.f32(float 1000.0, metadata !"round.upward")
  %v15 = atomicrmw add ptr %v3, i32 1 seq_cst, !tbaa !1
  ret void
}
!0 = distinct !{!0, !{!"llvm.loop.estimated_trip_count", i32 8}}
declare half @llvm.fptrunc.round.f16.f32(float, metadata)
!1 = !{!"root"}
!2 = !{!"char", !1}
!-3 = !{!2, !2, i64 0}
