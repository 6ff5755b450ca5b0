; minimized, reaches 3309598b
!1 = !DITemplateValueParameter !DITemplateValueParameter(
