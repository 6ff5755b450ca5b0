; minimized, reaches b9b5c0a2
!0 = !DISubrangeType(upperBound: null)
