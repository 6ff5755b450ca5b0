!10 = !DILocation(scope: !3) ; error: debug-info.declaration-as-scope, fix: !3 => !2
!3 = !DISubprogram(name: "f", spFlags: 0)
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)
!nodes = !{!10}
