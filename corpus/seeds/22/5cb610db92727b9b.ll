; minimized, reaches 602eac72
!2 = !DIModule()
