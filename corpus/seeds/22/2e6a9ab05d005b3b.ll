; minimized, reaches b9b38ad9
!0 = distinct !DICompositeType(tag: DW_TAG_union_type, offset: null)
