!types = !{!3}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_PLI, sourceLanguageVersion: 2017, file: !1)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4}

!5 = !DIFile(filename: "b.c", directory: "", checksumkind: CSK_MD5, checksum: "")
!6 = !{i32 1, !"twin5", !1}
!7 = !{i32 3, !"same", !{!"twin5", !5}}
!llvm.module.flags = !{!6, !7}
!1 = !DIFile(filename: "b.c", directory: "", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef")
!2 = !DIFixedPointType(tag: DW_TAG_base_type, name: "f", size: 32, encoding: DW_ATE_unsigned_fixed, kind: Rational, numerator: 1, denominator: 3)
!3 = !{!2}
!4 = !{i32 2, !"Debug Info Version", i32 3}
