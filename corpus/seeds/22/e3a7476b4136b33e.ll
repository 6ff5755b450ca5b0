; reaches b9b3d985
!27 = !DILabel
