define void @f(ptr swiftasync %context, ptr %other) {
  #dbg_value(ptr %other, !DILocalVariable(scope: !2), !DIExpression(DW_OP_LLVM_entry_value, 1), !DILocation(scope: !2)) ; error: debug-info.entry-value, fix: %other => %context
  ret void
}
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)
