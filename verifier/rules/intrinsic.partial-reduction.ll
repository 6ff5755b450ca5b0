define void @f(<4 x i32> %v) {
  call <4 x i32> @llvm.vector.partial.reduce.add(<4 x i32> %v, <6 x i32> poison) ; error: intrinsic.partial-reduction, fix: <6 => <8
  ret void
}
