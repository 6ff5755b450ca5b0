; minimized, reaches 33090f68 33090f88
!7 = !DIDerivedType( scope: !6, scope:
