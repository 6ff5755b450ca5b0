; minimized, reaches 33094b37
!46 = !DILexicalBlockFile( discriminator: 1
