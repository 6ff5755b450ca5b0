; minimized, reaches 33096394
!48 = !DIGlobalVariable( file: !1, file:
