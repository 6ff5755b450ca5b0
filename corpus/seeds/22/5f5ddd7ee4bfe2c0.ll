; minimized, reaches 33092dc1
!1 = distinct !DICompileUnit()
