; minimized, reaches 33090cf7 33090d7f 33090dba
!0 = distinct !DIDerivedType(tag: DW_TAG_member, baseType: !1, size: 32, offset: 0)
!1 = !DIBasicType()
