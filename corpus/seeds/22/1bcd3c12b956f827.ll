; minimized, reaches 33096ece
!36 = !DILabel( name:
