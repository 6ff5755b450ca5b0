define void @f(<4 x i32> %v) {
  shufflevector <4 x i32> %v, <2 x i32> poison, <1 x i32> <i32 0> ; error: vector.shuffle, fix: <2 => <4
  ret void
}
