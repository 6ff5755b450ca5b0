; reaches b9b3b126 b9b3b376
!29 = !DILexicalBlock( column: 3
