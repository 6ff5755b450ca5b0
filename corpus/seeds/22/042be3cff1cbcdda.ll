; minimized, reaches 3308f8fb
!16 = !DIEnumerator( isUnsigned:
