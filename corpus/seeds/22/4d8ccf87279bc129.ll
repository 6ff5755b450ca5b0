; minimized, reaches b9b3b5fa
!115 = !DILexicalBlockFile( discriminator:
