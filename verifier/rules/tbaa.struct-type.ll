define void @f(ptr %p) {
  load i32, ptr %p, !tbaa !{!{!"a", !0, i64 0, !0}, !0, i64 0} ; error: tbaa.struct-type, fix: , !0} => }
  load i32, ptr %p, !tbaa !{!{i32 0, !0, i64 0}, !0, i64 0} ; error: tbaa.struct-type, fix: i32 0 => !"b"
  load i32, ptr %p, !tbaa !{!{!"c", !"int", i64 0}, !0, i64 0} ; error: tbaa.struct-type, fix: !"int" => !0
  load i32, ptr %p, !tbaa !{!{!"d", !0, !"0"}, !0, i64 0} ; error: tbaa.struct-type, fix: !"0" => i64 0
  load i32, ptr %p, !tbaa !{!{!"e", !0, i64 0, !0, i32 4}, !0, i64 0} ; error: tbaa.struct-type, fix: i32 4 => i64 4
  load i32, ptr %p, !tbaa !{!{!"f", !0, i64 0, !0, i64 8, !0, i64 4}, !0, i64 0} ; error: tbaa.struct-type, fix: i64 4 => i64 12
  load i32, ptr %p, !tbaa !{!{!1, i64 4, !"g", !1}, !1, i64 0, i64 4} ; error: tbaa.struct-type, fix: "g", !1 => "g", !1, i64 0, i64 4
  load i32, ptr %p, !tbaa !{!{!1, !"4", !"h", !1, i64 0, i64 4}, !1, i64 0, i64 4} ; error: tbaa.struct-type, fix: !"4" => i64 4
  load i32, ptr %p, !tbaa !{!{!1, i64 4, !"i", !1, i64 0, !"4"}, !1, i64 0, i64 4} ; error: tbaa.struct-type, fix: !"4" => i64 4
  ret void
}
!0 = !{!"int", !{!"root"}}
!1 = !{!{!"root"}, i64 4, !"int"}
