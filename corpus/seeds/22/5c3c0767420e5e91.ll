; minimized, reaches 3308fa63
!30 = !DIEnumerator(name: "int"
