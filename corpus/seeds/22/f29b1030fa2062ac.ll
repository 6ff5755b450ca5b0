; minimized, reaches 33094536
!0 = !DILexicalBlock !DILexicalBlock(runtimeLang: !1 !1)
