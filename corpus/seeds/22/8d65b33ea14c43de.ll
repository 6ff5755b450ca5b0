; minimized, reaches 330944f4
!1 = !DILexicalBlock()
