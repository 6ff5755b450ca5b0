; minimized, reaches 33097e9e 33097eae
$edited = comdat largest
define i32 @first(ptr %0) comdat($edited) {
  ret i32 0
}
!0 = distinct !DIAssignID)
