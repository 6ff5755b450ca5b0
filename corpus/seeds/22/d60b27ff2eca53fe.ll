; minimized, reaches 330918e0
!8 = !DICompositeType( size:
