!10 = !DISubprogram(spFlags: 0, line: 3) ; error: debug-info.line, fix: line: 3 => line: 3, file: !1
!11 = !DILexicalBlock(scope: !2, column: 3) ; error: debug-info.line, fix: column => line: 1, column
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)
!nodes = !{!10, !11}
