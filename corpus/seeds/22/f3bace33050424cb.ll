; minimized, reaches 33096001
!0 = !DIGlobalVariable( scope:
