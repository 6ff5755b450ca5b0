!10 = !DIBasicType(size: !DIExpression()) ; error: debug-info.size, fix: !DIExpression() => 32
!11 = !DICompositeType(tag: DW_TAG_class_type, size: !"32") ; error: debug-info.size, fix: !"32" => !DIExpression()
!nodes = !{!10, !11}
