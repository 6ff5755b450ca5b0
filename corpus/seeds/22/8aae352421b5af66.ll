; minimized, reaches 33090f9e
!0 = !DIDerivedType( baseType: !1, baseType:
