; minimized, reaches 60301be8
!96 = !DICompositeType( enumKind: DW_APPLE_ENUM_KIND_Closed9
