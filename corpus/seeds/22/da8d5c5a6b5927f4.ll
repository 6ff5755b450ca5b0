; minimized, reaches 330919c4
!10 = !DICompositeType( runtimeLang:
