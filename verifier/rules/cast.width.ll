define void @f(i32 %i) {
  zext i32 %i to i16 ; error: cast.width, fix: zext => trunc
  ret void
}
