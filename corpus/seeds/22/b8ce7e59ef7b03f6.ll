; minimized, reaches 3308f87f
!45 = !DIEnumerator !DIEnumerator(
