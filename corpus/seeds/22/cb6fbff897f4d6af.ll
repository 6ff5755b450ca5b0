; reaches 602ed302
!types = !{!9}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!10, !4, !5}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_ObjC_plus_plus, sourceLanguageVersion: 2017, file: !1)
!1 = !DIFile(filename: "a.c", directory: "0")
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!3 = !DIGenericSubrange(upperBound: !DIExpression(DW_OP_push_object_address), lowerBound: 1, stride: !DIExpression(DW_OP_push_object_address, DW_OP_deref), i32 3)
!4 = !{i32 1, !"twin8", !6}
!5 = !{i32 3, !{!"twin8", !3}, !11}
!6 = !DIGenericSubrange(upperBound: !"edited", lowerBound: 1, stride: !DIExpression(DW_OP_push_object_address, DW_OP_deref))
!7 = !{!6}
!8 = !DICompositeType(tag: DW_TAG_array_type, baseType: !2, elements: !7, rank: 2)
!9 = !{!8}
!10 = !{i32 2, !"Debug Info Version", i32 3, i32 3, i32 3, i32 3, i32 3}
!11 = !{!"twin8", !3}
