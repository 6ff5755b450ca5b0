; minimized, reaches 3309a1db
!types = !{!0}
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!2, !3, !4}
!llvm.errno.tbaa = !{!3}
!0 = !{!5}
!1 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Modula2, sourceLanguageVersion: 2017, file: !6, nameTableKind: Apple)
!2 = !{null, !"Debug Info Version", i32 3}
!3 = !{i32 1, !"twin6", !5}
!4 = !{i32 3, i32 4, !{!"twin6", !7}}
!5 = !DISubrangeType(name: "r", size: i64 8, baseType: !8, lowerBound: 10, upperBound: -1)
!6 = !DIFile(filename: "a.c", directory: "/src")
!7 = distinct !DISubrangeType(name: "r", size: i64 8, baseType: !8, lowerBound: 10, upperBound: -1, bias: 0)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
