; reaches 602e6bbf
!0 = distinct !DIEnumerator()
!0 = distinct !DIEnumerator()
