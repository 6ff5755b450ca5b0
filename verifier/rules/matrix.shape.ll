define void @f(<4 x i32> %v) {
  call <4 x i32> @llvm.matrix.transpose(<4 x i32> %v, i32 2, i32 3) ; error: matrix.shape, fix: i32 3 => i32 2
  call <4 x i32> @llvm.matrix.multiply(<3 x i32> poison, <4 x i32> %v, i32 2, i32 2, i32 2) ; error: matrix.shape, fix: <3 => <4
  call <4 x i32> @llvm.matrix.multiply(<4 x i32> %v, <3 x i32> poison, i32 2, i32 2, i32 2) ; error: matrix.shape, fix: <3 => <4
  ret void
}
