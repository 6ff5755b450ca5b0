define void @f(float %x) {
  add float %x, %x ; error: arithmetic.integer, fix: add => fadd
  ret void
}
