; reaches b9b3b55e
!27 = !DILexicalBlockFile
