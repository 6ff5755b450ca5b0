; minimized, reaches 3309580f
!0 = !DITemplateTypeParameter(type: !1
