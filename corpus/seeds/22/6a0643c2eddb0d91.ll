; minimized, reaches b9b3c68f
!5 = !DITemplateValueParameter(tag:
