; minimized, reaches 33096bd2
!32 = !DILocalVariable( annotations: !31, annotations:
