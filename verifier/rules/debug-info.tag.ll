!10 = !DIBasicType(tag: DW_TAG_member) ; error: debug-info.tag, fix: member => base_type
!nodes = !{!10}
