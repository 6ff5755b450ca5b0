; minimized, reaches 330906e9
!1 = !DIDerivedType
