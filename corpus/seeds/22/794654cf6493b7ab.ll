; reaches b9b1fd2c
!27 = !DIExpression
