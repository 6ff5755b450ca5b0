; reaches b9b3bc9c
!27 = !DIModule
