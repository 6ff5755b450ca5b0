; reaches b9b377ef
!0 = !DIDerivedType(tag: DW_TAG_member, baseType: !2)
!1 = !DIDerivedType(tag: DW_TAG_member, baseType: !3, ptrAuthAuthenticatesNullValues: false, ptrAuthAuthenticatesNullValues: false, ptrAuthAuthenticatesNullValues: false)
!2 = !0DIBasicType()
!3 = !DIBasicType()
