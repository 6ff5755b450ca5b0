; minimized, reaches 330980e8
!0 = !DIMacro( line:
