define void @f() {
  fence acquire, !dbg !DILocation(scope: !2, atomGroup: 1) ; error: debug-info.key-instructions, fix: , atomGroup: 1 =>
  ret void
}
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)
