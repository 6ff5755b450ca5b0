; minimized, reaches 33098498
!20 = !DIMacroFile( line:
