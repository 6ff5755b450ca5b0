; minimized, reaches 33096a33 33096a54
!15 = !DILocalVariable( scope: !5, scope:
