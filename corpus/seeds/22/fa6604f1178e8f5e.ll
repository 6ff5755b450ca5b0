; reaches b9b3db1f
!27 = !DILabel(scope: !\614,
