; minimized, reaches 33097fb0
!26 = !DIMacro()
