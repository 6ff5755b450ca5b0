; minimized, reaches 3309a1cf
!14 = !DISubrangeType( scope: !9
