; minimized, reaches 33098396
!24 = !DIMacroFile
