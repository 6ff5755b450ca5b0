!10 = !DISubroutineType(types: null, flags: DIFlagLValueReference | DIFlagRValueReference) ; error: debug-info.flags, fix: DIFlagLValueReference | =>
!11 = !DICompositeType(tag: DW_TAG_class_type, flags: DIFlagReservedBit4) ; error: debug-info.flags, fix: ReservedBit4 => Public
!nodes = !{!10, !11}
