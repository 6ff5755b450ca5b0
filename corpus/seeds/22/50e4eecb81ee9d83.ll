; minimized, reaches 33091ad7
!96 = !DICompositeType( enumKind: DW_APPLE_ENUM_KIND_Closed, rank:
