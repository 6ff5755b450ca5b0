; reaches b9b3c273
!27 = !DITemplateTypeParameter
