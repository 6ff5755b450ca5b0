define void @f() {
  %r = call float @llvm.vector.partial.reduce.fadd(float undef, float undef) ; error: intrinsic.partial-vectors, fix: float @llvm.vector.partial.reduce.fadd(float undef, float undef) => <2 x float> @llvm.vector.partial.reduce.fadd(<2 x float> undef, <4 x float> undef)
  ret void
}
