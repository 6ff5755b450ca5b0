define void @f(i32 %i) {
  fmul i32 %i, %i ; error: arithmetic.float, mend: fmul => mul
  ret void
}
