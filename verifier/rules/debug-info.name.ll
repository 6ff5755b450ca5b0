!10 = !DIModule(scope: null, name: "") ; error: debug-info.name, mend: "" => "std"
!11 = !DIMacro(type: DW_MACINFO_define, name: "") ; error: debug-info.name, mend: "" => "NDEBUG"
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !DIFile(filename: "", directory: "/")) ; error: debug-info.name, mend: "" => "a.c"
!nodes = !{!10, !11}
