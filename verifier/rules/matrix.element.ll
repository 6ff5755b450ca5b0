define void @f(<4 x i32> %v, <4 x float> %w, <4 x ptr> %ps) {
  call <4 x ptr> @llvm.matrix.transpose(<4 x ptr> %ps, i32 2, i32 2) ; error: matrix.element, fix: <4 x ptr> @llvm.matrix.transpose(<4 x ptr> %ps => <4 x i32> @llvm.matrix.transpose(<4 x i32> %v
  call <4 x i32> @llvm.matrix.multiply(<4 x float> %w, <4 x i32> %v, i32 2, i32 2, i32 2) ; error: matrix.element, fix: float> %w => i32> %v
  call <4 x i32> @llvm.matrix.multiply(<4 x i32> %v, <4 x float> %w, i32 2, i32 2, i32 2) ; error: matrix.element, fix: float> %w => i32> %v
  ret void
}
