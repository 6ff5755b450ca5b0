; minimized, reaches b9b4146b
!2 = !DIFixedPointType( encoding: 
