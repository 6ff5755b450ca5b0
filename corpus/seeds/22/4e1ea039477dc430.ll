; minimized, reaches 60a1a539
!9 = !DILocalVariable(name: " scope: !6, file: !1, line: 75, type: !8)
!10 = distinct !DILexicalBlock(scope: !6, file: !1, line: 2, column: 75)
!11 = distinct !DILexicalBlock(scope: !10, file: !1, column: 75)
!12 = !DILocation(line: 41, scope: !11)
!13 = !DIBasicType(name: "
