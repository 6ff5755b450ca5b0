define void @f(ptr %p) {
  load i32, ptr %p, !tbaa !{!0, !0, i64 4} ; error: tbaa.path, fix: i64 4 => i64 0
  load i32, ptr %p, !tbaa !{!1, !0, i64 0} ; error: tbaa.path, fix: i64 0 => i64 4
  load i32, ptr %p, !tbaa !{!1, !0, i32 4} ; error: tbaa.path, fix: i32 4 => i64 4
  load i32, ptr %p, !tbaa !{!1, !{!"float", !{!"root"}}, i64 4} ; error: tbaa.path, fix: "float" => "int"
  load i32, ptr %p, !tbaa !{!2, !0, i64 0} ; error: tbaa.path, fix: i64 0 => i64 4
  ret void
}
!0 = !{!"int", !{!"root"}}
!1 = !{!"padded", !0, i64 4}
!2 = !{!"endless", !2, i64 0, !0, i64 4}
