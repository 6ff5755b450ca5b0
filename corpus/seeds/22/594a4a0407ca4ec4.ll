; minimized, reaches 3309a9a4
!4 = !DIFixedPointType
