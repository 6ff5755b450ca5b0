; reaches b9b40289 b9b40299
!types = !{!9, !9}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!10, !7, !8}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Metal, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!3 = !DIGenericSubrange !DIGenericSubrange(upperBound: !DIExpression(DW_OP_push_object_address, DW_OP_deref), lowerBound: 1, stride: !DIExpression(DW_OP_push_object_address, DW_OP_deref))
!4 = !{!3}
!5 = !DICompositeType(tag: DW_TAG_array_type, baseType: !2, elements: !4, allocated: !DIExpression(DW_OP_push_object_address))
!6 = !DICompositeType(tag: DW_TAG_array_type, baseType: !2, elements: !4, allocated: !DIExpression(DW_OP_push_object_address), runtimeLang: 0, specification: null, enumKind: DW_APPLE_ENUM_KIND_Open)
!7 = !{i32 1, !"twin8", !5}
!8 = !{i32 3, !"same", !{!"twin8", !6}}
!9 = !{!5}
!10 = !{i32 2, !"Debug Info Version", i32 3}
