define void @f(<4 x i8> %v) {
  %e = extractelement <4 x i8> %v, i32 4 ; error: undefined.lane, fix: i32 4 => i32 3
  %w = insertelement <4 x i8> %v, i8 1, i64 -1 ; error: undefined.lane, fix: -1 => 0
  ret void
}
