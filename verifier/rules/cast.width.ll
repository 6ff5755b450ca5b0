define void @f(i32 %i) {
  zext i32 %i to i16 ; error: cast.width, mend: zext => trunc
  ret void
}
