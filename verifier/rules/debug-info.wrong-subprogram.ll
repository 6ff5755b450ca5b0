define void @f() !dbg !2 {
  fence acquire, !dbg !DILocation(scope: !3) ; error: debug-info.wrong-subprogram, fix: !3 => !3, inlinedAt: !DILocation(scope: !2)
  ret void
}
!3 = distinct !DISubprogram(name: "g", unit: !0)
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)
