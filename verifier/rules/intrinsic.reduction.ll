define void @f(<4 x float> %w) {
  call float @llvm.vector.reduce.add(<4 x float> %w) ; error: intrinsic.reduction, fix: add => fmax
  ret void
}
