define void @f() !dbg !2 {
  fence acquire, !dbg !DILocation(scope: !3)
  ret void
}
!3 = distinct !DILexicalBlock(scope: !3) ; error: debug-info.cycle, fix: scope: !3 => scope: !2
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)
