; minimized, reaches 330967ce
!43 = !DILocalVariable( name:
