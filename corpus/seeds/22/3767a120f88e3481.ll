; minimized, reaches 3309aaca
!types = !{!6}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!7, !3, !4}
!0 = distinct !DICompileUnit(language: DW_LANG_Fortran90, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = distinct !DIFixedPointType(tag: DW_TAG_base_type, name: "f", size: null, kind: Decimal, factor: -4, numerator: u0x00000000000000000)
!3 = !{i32 1, !5}
!4 = !{!{!8, !2, !2, !2, !2, !2, !2, !2, !2}, !"same", i32 3, i32 3, i32 3, i32 3, i32 3, i32 3 3}
!5 = !DIFixedPointType(tag: DW_TAG_base_type, name: "f", size: 32, encoding: DW_ATE_unsigned_fixed, kind: Decimal, factor: -4, numerator: u0x00000000000000000)
!6 = !{}
!7 = !DISubrange(count: i32 2, lowerBound: !"Debug Info Version", upperBound: i32 3, stride: i32 2)
!8 = !{!8, !2}
