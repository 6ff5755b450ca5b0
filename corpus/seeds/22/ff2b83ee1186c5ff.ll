; minimized, reaches 33091810
!types = !{!11}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!12, !9, !10}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!3 = !{!DIEnumerator(name: "a", value: -1)}
!4 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "e", baseType: !2, size: 32, enumKind: DW_APPLE_ENUM_KIND_Closed, elements: !3, line: -1)
!5 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!6 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, line: 63, type: !5, isLocal: false, isDefinition: true, align: 64, linkageName: "_g")
!7 = !DISubrangeType(name: "r", size: i64 8, baseType: !4, lowerBound: 1, upperBound: !6)
!8 = !DISubrangeType(name: "r", baseType: !4, lowerBound: 1, upperBound: !6, size: null)
!9 = !{i32 1, !"twin10", !7}
!10 = !{i32 3, !"same", !{!"twin10", !8}}
!11 = !{!7}
!12 = !{i32 2, i32 0, i32 3}
