; minimized, reaches 330976fd 3309771d 33097725 33097731
!22 = !DIObjCProperty( line: 4, line:
