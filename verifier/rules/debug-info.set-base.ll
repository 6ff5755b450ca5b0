!10 = !DIDerivedType(tag: DW_TAG_set_type, baseType: !DIBasicType(encoding: DW_ATE_float)) ; error: debug-info.set-base, fix: float => unsigned
!nodes = !{!10}
