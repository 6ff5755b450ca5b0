define void @f(<4 x i32> %v) {
  call <2 x i8> @llvm.vector.extract(<4 x i32> %v, i64 0) ; error: intrinsic.subvector, fix: i8 => i32
  call <2 x i32> @llvm.vector.extract(<4 x i32> %v, i64 1) ; error: intrinsic.subvector, fix: i64 1 => i64 2
  call <2 x i32> @llvm.vector.extract(<4 x i32> %v, i64 4) ; error: intrinsic.subvector, fix: i64 4 => i64 2
  call <4 x i32> @llvm.vector.insert(<4 x i32> %v, <2 x i8> poison, i64 0) ; error: intrinsic.subvector, fix: i8 => i32
  call <4 x i32> @llvm.vector.insert(<4 x i32> %v, <2 x i32> poison, i64 1) ; error: intrinsic.subvector, fix: i64 1 => i64 2
  call <4 x i32> @llvm.vector.insert(<4 x i32> %v, <2 x i32> poison, i64 4) ; error: intrinsic.subvector, fix: i64 4 => i64 2
  ret void
}
