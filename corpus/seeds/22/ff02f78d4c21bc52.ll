; reaches b9b40ad4
!0 = !DISubrangeType(upperBound: !1, size: -1, file: null)
!1 = distinct !DIExpression()
