; minimized, reaches 33094816 33094833
!38 = !DILexicalBlock( line: 2, line:
