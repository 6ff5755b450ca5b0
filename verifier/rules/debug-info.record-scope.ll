define void @f(i32 %i) {
  #dbg_value(i32 %i, !DILocalVariable(scope: !3), !DIExpression(), !DILocation(scope: !2)) ; error: debug-info.record-scope, fix: !3 => !2
  #dbg_label(!DILabel(scope: !3, name: "done", file: !1, line: 1), !DILocation(scope: !2)) ; error: debug-info.record-scope, fix: !3 => !2
  ret void
}
!3 = distinct !DISubprogram(name: "g", unit: !0)
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)
