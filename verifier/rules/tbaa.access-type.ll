define void @f(ptr %p) {
  load i32, ptr %p, !tbaa !{!0, !1, i64 0} ; error: tbaa.access-type, fix: !1 => !0
  ret void
}
!0 = !{!"int", !{!"root"}}
!1 = !{!"pair", !0, i64 0, !0, i64 4}
