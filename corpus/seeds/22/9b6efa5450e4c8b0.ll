; minimized, reaches 33095c1a
!12 = !DITemplateValueParameter( value: i8 0, value:
