; minimized, reaches 33097ea7
!0 = distinct !DIAssignID(
