; reaches b9b3855e
!0 = distinct !DICompositeType(offset: DW_TAG_union_type, offset: null)
