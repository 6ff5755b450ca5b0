; minimized, reaches 33094cee
!14 = !DINamespace scope: !9
