; minimized, reaches 3308e94c
!24 = !DILocation( column: 1
