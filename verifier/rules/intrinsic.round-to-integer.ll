define void @f(float %x, <4 x float> %w) {
  call i32 @llvm.lrint(<4 x float> %w) ; error: intrinsic.round-to-integer, fix: i32 => <4 x i32>
  call <2 x i32> @llvm.llround(<4 x float> %w) ; error: intrinsic.round-to-integer, fix: <2 => <4
  call i32 @llvm.experimental.constrained.lround(<4 x float> %w, metadata !"fpexcept.strict") ; error: intrinsic.round-to-integer, fix: <4 x float> %w => float %x
  ret void
}
