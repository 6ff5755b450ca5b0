; minimized, reaches 3309602c
!30 = !DIGlobalVariable( linkageName:
