define void @f(<4 x i32> %v, <4 x i1> %m, <4 x float> %w) {
  call <4 x i1> @llvm.experimental.vector.match(<4 x float> %w, <4 x float> %w, <4 x i1> %m) ; error: intrinsic.vector-match, fix: <4 x float> %w, <4 x float> %w => <4 x i32> %v, <4 x i32> %v
  call <4 x i1> @llvm.experimental.vector.match(<4 x i32> %v, <4 x i8> poison, <4 x i1> %m) ; error: intrinsic.vector-match, fix: i8 => i32
  call <4 x i1> @llvm.experimental.vector.match(<4 x i32> %v, <vscale x 4 x i32> poison, <4 x i1> %m) ; error: intrinsic.vector-match, fix: vscale x =>
  ret void
}
