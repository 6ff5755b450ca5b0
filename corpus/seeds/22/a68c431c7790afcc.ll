; minimized, reaches 33094bbe
!20 = !DILexicalBlockFile( file: !1, file:
