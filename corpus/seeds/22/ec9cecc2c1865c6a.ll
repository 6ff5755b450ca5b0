; minimized, reaches 3309607e
!11 = !DIGlobalVariable( file:
