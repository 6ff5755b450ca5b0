; minimized, reaches 33090ae1
!31 = !DIDerivedType(offset:
