; minimized, reaches 3309a29c 3309a2c4 3309a33c
!47 = !DISubrangeType( line: 69, line:
