; minimized, reaches 33091bad
!34 = !DICompositeType( file: !18
