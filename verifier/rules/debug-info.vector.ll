!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !DIBasicType(), flags: DIFlagVector, elements: !{}) ; error: debug-info.vector, fix: {} => {!DISubrange(count: 4)}
!nodes = !{!10}
