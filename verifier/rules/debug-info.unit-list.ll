!10 = distinct !DICompileUnit(language: DW_LANG_C, file: !1) ; error: debug-info.unit-list, mend: distinct !DICompileUnit(language: DW_LANG_C, file: !1) => !{}
!1 = !DIFile(filename: "a.c", directory: "/")
!llvm.dbg.cu = !{!1} ; error: debug-info.unit-list, mend: {!1} => {}
!llvm.dbg.sp = !{} ; error: debug-info.unit-list, mend: llvm.dbg. =>
!nodes = !{!10}
