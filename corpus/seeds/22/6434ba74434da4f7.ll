; minimized, reaches 33096189
!6 = !DIGlobalVariable(name: "g",
