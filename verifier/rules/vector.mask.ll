define void @f(<4 x i32> %v) {
  shufflevector <4 x i32> %v, <4 x i32> %v, <1 x i32> <i32 8> ; error: vector.mask, fix: 8 => 7
  ret void
}
