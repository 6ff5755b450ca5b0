define void @f(ptr %p, i32 %i) {
  #dbg_value(i32 %i, !2, !DIExpression(), !4) ; error: debug-info.record-operand, fix: !2 => !3
  #dbg_value(i32 %i, !3, !{}, !4) ; error: debug-info.record-operand, fix: {} => DIExpression()
  #dbg_value(i32 %i, !3, !DIExpression(), !2) ; error: debug-info.record-operand, fix: !2 => !4
  #dbg_assign(i32 %i, !3, !DIExpression(), !{}, ptr %p, !DIExpression(), !4) ; error: debug-info.record-operand, fix: !{} => !5
  #dbg_assign(i32 %i, !3, !DIExpression(), !5, ptr %p, !{}, !4) ; error: debug-info.record-operand, fix: {} => DIExpression()
  #dbg_label(!3, !4) ; error: debug-info.record-operand, fix: !3 => !6
  ret void
}
!3 = !DILocalVariable(name: "n", scope: !2)
!4 = !DILocation(scope: !2)
!5 = distinct !DIAssignID()
!6 = !DILabel(scope: !2, name: "done", file: !1, line: 1)
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)
