!10 = !DIModule(scope: null, name: "") ; error: debug-info.name, fix: "" => "std"
!11 = !DIMacro(type: DW_MACINFO_define, name: "") ; error: debug-info.name, fix: "" => "NDEBUG"
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !DIFile(filename: "", directory: "/")) ; error: debug-info.name, fix: "" => "a.c"
!nodes = !{!10, !11}
