!10 = !DIDerivedType(tag: DW_TAG_typedef, baseType: null, dwarfAddressSpace: 1) ; error: debug-info.field-for-tag, fix: typedef => pointer_type
!11 = !DICompositeType(tag: DW_TAG_class_type, discriminator: !DIDerivedType(tag: DW_TAG_member, baseType: null)) ; error: debug-info.field-for-tag, fix: class_type => variant_part
!12 = !DICompositeType(tag: DW_TAG_class_type, baseType: !DIBasicType(), dataLocation: !DIExpression()) ; error: debug-info.field-for-tag, fix: class => array
!13 = !DICompositeType(tag: DW_TAG_class_type, baseType: !DIBasicType(), associated: !DIExpression()) ; error: debug-info.field-for-tag, fix: class => array
!14 = !DICompositeType(tag: DW_TAG_class_type, baseType: !DIBasicType(), allocated: !DIExpression()) ; error: debug-info.field-for-tag, fix: class => array
!15 = !DICompositeType(tag: DW_TAG_class_type, baseType: !DIBasicType(), rank: 2) ; error: debug-info.field-for-tag, fix: class => array
!nodes = !{!10, !11, !12, !13, !14, !15}
