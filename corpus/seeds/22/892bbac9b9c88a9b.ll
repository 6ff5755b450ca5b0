; minimized, reaches 60300c0e
!2 = !DIFixedPointType( kind: u0x00000000000000000
