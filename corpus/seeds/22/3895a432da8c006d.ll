; minimized, reaches 33098dde
!6 = !DIStringType(tag: 
