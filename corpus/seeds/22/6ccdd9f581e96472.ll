; minimized, reaches 33090f32 33090f52 33090fd2
!45 = !DIDerivedType( line: 1, line:
