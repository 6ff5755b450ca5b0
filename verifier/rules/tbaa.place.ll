define void @f(ptr %p) {
  fence acquire, !tbaa !{!0, !0, i64 0} ; error: tbaa.place, fix: fence acquire => load i32, ptr %p
  ret void
}
!0 = !{!"int", !{!"root"}}
