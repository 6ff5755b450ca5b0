; minimized, reaches 330968ff
!15 = !DILocalVariable( flags:
