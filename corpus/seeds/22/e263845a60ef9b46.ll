; minimized, reaches 120cb561 61cb060c
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_BLISS, file: !1, globals: !2)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DISubroutineType(types: !3)
!3 = !{}
