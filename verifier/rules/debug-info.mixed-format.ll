define void @f() {
  #dbg_value(i32 0, !3, !DIExpression(), !4)
  call void @llvm.dbg.value(metadata i32 1, metadata !3, metadata !DIExpression()), !dbg !4 ; error: debug-info.mixed-format, fix: #dbg_value(i32 0, !3, !DIExpression(), !4) =>
  ret void
}
!3 = !DILocalVariable(scope: !2)
!4 = !DILocation(scope: !2)
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)
