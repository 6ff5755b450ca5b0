; minimized, reaches 33099d6e
!types = !{!7}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!8, !4, !5}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Modula2, sourceLanguageVersion: 2017, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!3 = !DISubrangeType(name: "r", size: i64 8, baseType: !2, lowerBound: 10, upperBound: -1, bias: 0)
!4 = !{i32 1, !"twin6", !6}
!5 = !{i32 3, !"same", !{!"twin6", !3}}
!6 = !DISubrangeType(name: "r", size: i64 8, name: !2, lowerBound: 10, upperBound: -1)
!7 = !{!6}
!8 = !{i32 2, !"Debug Info Version", i32 3}
