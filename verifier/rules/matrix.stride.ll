define void @f(ptr %p) {
  call <4 x i32> @llvm.matrix.column.major.load(ptr %p, i64 1, i1 false, i32 2, i32 2) ; error: matrix.stride, fix: i64 1 => i64 2
  call <4 x i32> @llvm.matrix.column.major.load(ptr %p, i128 2, i1 false, i32 2, i32 2) ; error: matrix.stride, fix: i128 => i64
  ret void
}
