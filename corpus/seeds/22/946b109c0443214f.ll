; minimized, reaches 33098a34
!4 = !DICommonBlock( declaration: null
