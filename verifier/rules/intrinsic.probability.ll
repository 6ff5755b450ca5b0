define void @f(i1 %c) {
  %v = call i1 @llvm.expect.with.probability.i1(i1 %c, i1 true, double 75.0) ; error: intrinsic.probability, fix: 75.0 => 0.75
  ret void
}
