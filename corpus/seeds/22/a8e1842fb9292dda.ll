; minimized, reaches b9b3b98b
!2 = !DINamespace( exportSymbols:
