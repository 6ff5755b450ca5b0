define void @f(i32 %i, <4 x i32> %v) {
  extractelement i32 %i, i32 0 ; error: vector.operands, fix: i32 %i => <4 x i32> %v
  insertelement <4 x i32> %v, i8 0, i32 0 ; error: vector.operands, fix: i8 => i32
  ret void
}
