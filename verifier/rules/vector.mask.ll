define void @f(<4 x i32> %v) {
  shufflevector <4 x i32> %v, <4 x i32> %v, <1 x i32> <i32 8> ; error: vector.mask, mend: 8 => 7
  ret void
}
