define void @f(ptr %to, ptr %from) {
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %from, i64 4, i1 false), !tbaa.struct !0 ; error: tbaa.copied-fields, fix: i64 0, !1 => i64 0, i64 4, !1
  ret void
}

!0 = !{i64 0, !1}
!1 = !{!2, !2, i64 0}
!2 = !{!"int", !3, i64 0}
!3 = !{!"root"}
