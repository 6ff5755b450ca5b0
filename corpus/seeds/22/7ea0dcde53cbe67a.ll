; minimized, reaches 330985f0 33098667
!32 = !DIMacroFile( nodes: !31, nodes:
