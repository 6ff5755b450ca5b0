; minimized, reaches 330990f5
!types = !{!6}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!7, !3, !4}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Fortran, sourceLanguageVersion: 2017, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIStringType(name: "s", encoding: DW_ATE_ASCII comdat , align: 8, size: i64 8)
!3 = !{i32 1, !"twin5"}
!4 = !{i32 3, !"same", !{!"twin5", !2}}
!5 = !DIStringType(name: "s", size: 8, align: 8, encoding: DW_ATE_ASCII)
!6 = !{!5}
!7 = !{i32 2, !"Debug Info Version", i32 3}
