define void @f(ptr %p) {
  load i32, ptr %p, !tbaa !{} ; error: tbaa.tag, fix: {} => {!0, !0, i64 0}
  load i32, ptr %p, !tbaa !{!0, null, i64 0} ; error: tbaa.tag, fix: null => !0
  load i32, ptr %p, !tbaa !{!0, !0, !"0"} ; error: tbaa.tag, fix: !"0" => i64 0
  load i32, ptr %p, !tbaa !{!0, !0, i64 0, i64 2} ; error: tbaa.tag, fix: i64 2 => i64 1
  load i32, ptr %p, !tbaa !{!0, !0, i64 0, !"1"} ; error: tbaa.tag, fix: !"1" => i64 1
  load i32, ptr %p, !tbaa !{!0, !0, i64 0, i64 1, i64 1} ; error: tbaa.tag, fix: , i64 1 =>
  load i32, ptr %p, !tbaa !{!1, !1, i64 0} ; error: tbaa.tag, fix: i64 0 => i64 0, i64 4
  load i32, ptr %p, !tbaa !{!1, !1, i64 0, !"4"} ; error: tbaa.tag, fix: !"4" => i64 4
  ret void
}
!0 = !{!"int", !{!"root"}}
!1 = !{!{!"root"}, i64 4, !"int"}
!llvm.errno.tbaa = !{!2}
!2 = !{!"int", !0} ; error: tbaa.tag, fix: !"int", !0 => !0, !0, i64 0
