define void @f(ptr %p) {
  load i8, ptr %p, !DIAssignID !3 ; error: debug-info.assignment-id, fix: load i8 => store i8 0
  store i8 0, ptr %p, !DIAssignID !4
  store i8 0, ptr %p, !DIAssignID !5
  store i8 0, ptr %p, !DIAssignID !6
  call i64 @llvm.read_register.i64(metadata !6) ; error: debug-info.assignment-id, fix: !6 => !{!"sp"}
  #dbg_value(!5, !7, !DIExpression(), !8) ; error: debug-info.assignment-id, fix: !5 => !{}
  ret void
}

define void @g(ptr %p) {
  #dbg_assign(i8 0, !7, !DIExpression(), !4, ptr %p, !DIExpression(), !8) ; error: debug-info.assignment-id, fix: !4 => !9
  ret void
}
!3 = distinct !DIAssignID()
!4 = distinct !DIAssignID()
!5 = distinct !DIAssignID()
!6 = distinct !DIAssignID()
!7 = !DILocalVariable(scope: !2)
!8 = !DILocation(scope: !2)
!9 = distinct !DIAssignID()
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)
