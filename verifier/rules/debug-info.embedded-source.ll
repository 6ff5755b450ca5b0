; llvm: 14
!10 = distinct !DISubprogram(unit: !0, file: !DIFile(filename: "a.h", directory: "/", source: "int")) ; error: debug-info.embedded-source, fix: , source: "int" =>
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", unit: !0)
!llvm.module.flags = !{!3}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!nodes = !{!10}
