; reaches b6dc2f1e
define void @f7() {
  #dbg_assign(i8 poison, !0, !DIExpression(DW_OP_implicit_value), !1, ptr null, !DIExpression(DW_OP_breg6, 32), !2)
  resume 
}
!llvm.dbg.cu = !{!3}
!0 = !DILocalVariable(scope: !4)
!1 = distinct !DIAssignID()
!2 = !DILocation(scope: !4)
!3 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_PLI, file: !5)
!4 = distinct !DISubprogram(unit: !3)
!5 = !DIFile(filename: "a.c", directory: "/src")
