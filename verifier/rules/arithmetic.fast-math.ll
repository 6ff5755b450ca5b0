define void @f(i1 %b) {
  select nnan i1 %b, i32 0, i32 1 ; error: arithmetic.fast-math, fix: nnan =>
  ret void
}
