; minimized, reaches 33097ff2
!1 = !DIMacro !DIMacro(
