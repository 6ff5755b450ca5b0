define void @f(float %x) {
  zext float %x to i64 ; error: cast.classes, fix: zext => fptoui
  ret void
}
