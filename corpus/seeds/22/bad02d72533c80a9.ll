; minimized, reaches 33098faf
!6 = !DIStringType
