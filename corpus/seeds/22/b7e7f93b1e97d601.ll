; minimized, reaches 5e13c082 5e13cb96 5e13cbb5 616fea22 616fea2e 616fea38 74f76ea7
define void @f6(ptr %0) {
  call void @llvm.dbg.addr(metadata !0, metadata !1, metadata !DIExpression()), !dbg !2
  store i8 0, ptr %0, !DIAssignID !0
  ret void
}
declare void @llvm.dbg.addr()
!0 = distinct !DIAssignID()
!1 = !DILocalVariable(scope: !3)
!2 = !DILocation(scope: !3)
!3 = distinct !DISubprogram(unit: !4)
!4 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Ruby, file: !5)
!5 = !DIFile(filename: "a.c", directory: "/src")
