!10 = !DICompositeType(tag: DW_TAG_array_type) ; error: debug-info.array-base, fix: array_type => array_type, baseType: !DIBasicType()
!nodes = !{!10}
