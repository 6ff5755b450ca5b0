; reaches b9b5b81d
!0 = distinct !DICompositeType(tag: DW_TAG_union_type, tag: null)
