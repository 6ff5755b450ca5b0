; minimized, reaches 33095a9a
!30 = !DITemplateValueParameter(name:
