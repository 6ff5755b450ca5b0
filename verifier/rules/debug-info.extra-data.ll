!10 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: null, extraData: i32 0) ; error: debug-info.extra-data, fix: i32 0 => !DIBasicType()
!11 = !DIDerivedType(tag: DW_TAG_template_alias, baseType: null, extraData: i32 0) ; error: debug-info.extra-data, fix: i32 0 => !{}
!12 = !DIDerivedType(tag: DW_TAG_member, baseType: null, extraData: !{}) ; error: debug-info.extra-data, fix: !{} => i32 0
!nodes = !{!10, !11, !12}
