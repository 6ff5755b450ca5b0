!10 = distinct !DICompileUnit(language: DW_LANG_C, file: !1) ; error: debug-info.unit-list, fix: distinct !DICompileUnit(language: DW_LANG_C, file: !1) => !{}
!1 = !DIFile(filename: "a.c", directory: "/")
!llvm.dbg.cu = !{!1} ; error: debug-info.unit-list, fix: {!1} => {}
!llvm.dbg.sp = !{} ; error: debug-info.unit-list, fix: llvm.dbg. =>
!nodes = !{!10}
