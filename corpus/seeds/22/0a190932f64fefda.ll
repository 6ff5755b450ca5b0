; minimized, reaches 330947f7
!19 = !DILexicalBlock( file: !1, file:
