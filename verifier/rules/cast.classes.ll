define void @f(float %x) {
  zext float %x to i64 ; error: cast.classes, mend: zext => fptoui
  ret void
}
