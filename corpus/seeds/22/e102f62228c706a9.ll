; minimized, reaches 330909a0
!45 = !DIDerivedType( line: 9223372036854775809, line:
