; minimized, reaches 60300ae7
!46 = !DILexicalBlockFile( discriminator: 1, discriminator:
