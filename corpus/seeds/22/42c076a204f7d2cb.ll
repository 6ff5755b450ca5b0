; minimized, reaches 33099887
!types = !{!9}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!10, !7, !8}
!0 = distinct !DICompileUnit(language: DW_LANG_RenderScript, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!3 = !DIGenericSubrange(upperBound: !DIExpression(DW_OP_push_object_address, DW_OP_deref), lowerBound: !DIExpression(DW_OP_push_object_address, DW_OP_deref), stride: 1
!4 = !{!3}
!5 = !DICompositeType(tag: DW_TAG_array_type, baseType: !2, elements: !4, rank: 2)
!6 = !DICompositeType(tag: DW_TAG_array_type, baseType: !2, elements: !4, rank: 2, offset: null)
!7 = !{i32 1, !"twin8", !5}
!8 = !{i32 3, !"same", !3}
!9 = !{!5}
!10 = !{i32 2, !"Debug Info Version", i32 3}
