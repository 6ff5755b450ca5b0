; minimized, reaches 602ea65e 602ea665
!26 = !DILexicalBlockFile()
