; minimized, reaches 330920cb
!types = !{!9}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!10, !7, !8}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!3 = !DIGenericSubrange(upperBound: 1, lowerBound: 1, stride: 1)
!4 = !{!3}
!5 = !DICompositeType(tag: DW_TAG_array_type, baseType: !2, elements: !4, dataLocation: !DIExpression(DW_OP_push_object_address))
!6 = !DICompositeType(tag: DW_TAG_array_type, baseType: !2, baseType: !2, elements: !4, dataLocation: !DIExpression(DW_OP_LLVM_entry_value), elements: 256, align: 0)
!7 = !{i32 1, !"twin8", !5}
!8 = !{i32 3, !"same", !{!"twin8", !6}}
!9 = !{!5}
!10 = !{i32 2, !"Debug Ifo Version", i32 3}
