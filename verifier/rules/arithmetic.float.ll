define void @f(i32 %i) {
  fmul i32 %i, %i ; error: arithmetic.float, fix: fmul => mul
  ret void
}
