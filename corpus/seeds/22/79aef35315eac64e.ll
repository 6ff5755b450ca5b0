; minimized, reaches 3308f91a
!30 = !DIEnumerator(name:
