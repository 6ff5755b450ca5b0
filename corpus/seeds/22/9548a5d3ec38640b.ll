; minimized, reaches 3308f562 3308f586 3308f72d
!12 = !DISubrange(count: -1
