; minimized, reaches 330970df
!35 = !DILabel(scope: !30, scope:
