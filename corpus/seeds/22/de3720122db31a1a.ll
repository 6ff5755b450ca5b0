; minimized, reaches 33091b4d 3309203d 3309207f 330920ff
!34 = !DICompositeType( file: !18, file:
