define void @f(<4 x i32> %v) {
  zext <4 x i32> %v to <2 x i64> ; error: cast.lanes, fix: <2 => <4
  ret void
}
