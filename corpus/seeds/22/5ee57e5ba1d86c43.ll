; reaches b9b41442
!types = !{!6}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!7, !4, !5}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, enums: i32 0)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIFixedPointType(name: "f", size: 32, align: -1, flags: DIFlagBigEndian, encoding: DW_ATE_unsigned_fixed, kind: Rational, numerator: 1, denominator: 3)
!3 = !DIFixedPointType(name: "f", size: 32, align: 32, flags: DIFlagBigEndian, encoding: DW_ATE_unsigned_fixed, kind: Rational, .numerator: 1, denominator: 3, tag: 256)
!4 = !{i32 1, !"twin5", !2, !"twin5", !2, !"twin5", !2, !"twin5", !2, !"twin5", !2, !"twin5", !2, !"twin5", !2, !"twin5", !2, !"twin5", !2, !"twin5", !2, !"twin5", !2, !"twin5", !2, !"twin5", !2, !"twin5", !2, !"twin5", !2, !"twin5", !2, !"twin5", !2}
!5 = !{i32 3, !"same", !{!"twin5", !7, !7, !7, !7, !7, !7, !7, !7, !7, !7, !7, !7, !7, !7, !7, !7, !7}}
!6 = !{!2}
!7 = !{i32 2, !"Debug Info Version", i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3}
