; minimized, reaches 33090bb7
!3 = !DIDerivedType( ptrAuthKey:
