; minimized, reaches 330901ca
!0 = distinct !DIBasicType(size: !1)
!1 = !{}
