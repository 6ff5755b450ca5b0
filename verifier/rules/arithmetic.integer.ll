define void @f(float %x) {
  add float %x, %x ; error: arithmetic.integer, mend: add => fadd
  ret void
}
