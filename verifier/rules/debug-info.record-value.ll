define void @f(ptr %p, i32 %i) {
  #dbg_value(!"n", !3, !DIExpression(), !4) ; error: debug-info.record-value, fix: !"n" => i32 %i
  #dbg_assign(i32 %i, !3, !DIExpression(), !5, !"p", !DIExpression(), !4) ; error: debug-info.record-value, fix: !"p" => ptr %p
  ret void
}
!3 = !DILocalVariable(name: "n", scope: !2)
!4 = !DILocation(scope: !2)
!5 = distinct !DIAssignID()
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)
