; minimized, reaches 33099bec
!14 = !DISubrangeType scope: !9
