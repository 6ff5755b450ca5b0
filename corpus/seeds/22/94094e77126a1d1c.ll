; minimized, reaches 33096634
!43 = !DILocalVariable name:
