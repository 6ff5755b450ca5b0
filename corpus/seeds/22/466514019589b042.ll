; reaches b9b380cc b9b38750 b9b38762
!types = !{!0}
!0 = !{!1}
!1 = !DICompositeType !DICompositeType(tag: DW_TAG_structure_type, denominator: DIFlagReservedBit4)
