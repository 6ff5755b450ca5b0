; minimized, reaches 3309aeaf
!5 = !DIFixedPointType( factor: -4, factor:
