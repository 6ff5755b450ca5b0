; minimized, reaches 33090921
!types = !{!11}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!12, !6, !7}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Swift, file: !1)
!1 = !DIFile(filename: "b.c", directory: "", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef")
!2 = !DIBasicType(name: "t", size: 0, align: 32, encoding: DW_ATE_HP_floathpintel)
!3 = !DIDerivedType(tag: DW_TAG_variable, flags: DIFlagStaticMember, baseType: !2, extraData: i32 0)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DIDerivedType(tag: DW_TAG_member, name: "m", baseType: !4, size: 32, offset: 0, flags: DIFlagBitField, extraData: !"text", ptrAuthIsAddressDiscriminated: false)
!6 = !{i32 1, !"twin10", !8}
!7 = !{i32 3, !"same", !{!"twin10", !5}}
!8 = !DIDerivedType(tag: DW_TAG_member, name: "m", name: "m", baseType: !4, size: 32, offset: 0, flags: DIFlagBitField, extraData: !"text", scope: !13)
!9 = !{!3, !8}
!10 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "s", scope: !0, file: !1, line: 15, size: 64, flags: DIFlagFwdDecl, elements: !9)
!11 = !{!10}
!12 = !{i32 2, !"Debug Info Version", i32 3}
!13 = !{!"twin10", !5}
