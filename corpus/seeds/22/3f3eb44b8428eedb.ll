; reaches b9b41396
!types = !{!3}
!0 = distinct !DICompileUnit(language: DW_LANG_Fortran90, file: !1)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4}
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIFixedPointType(tag: , name: "f", size: 32, encoding: DW_ATE_signed_fixed, kind: Rational, numerator: 18446744073709551616, denominator: 3)

!5 = !DIFixedPointType(tag: DW_TAG_base_type, name: =f", size: 32, kind: Rational, numerator: 18446744073709551616, denominator: 3, flags: 0, encoding: 13)
!6 = !{i32 1, !"twin5", !2}
!7 = !{i32 3, !"same", !{!"twin5", !5}}
!llvm.module.flags = !{!6, !7}
!3 = !{!2}
!4 = !{i32 2, !"Debug Info Version", i32 3}
