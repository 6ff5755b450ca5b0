define void @f(i32 %i, <4 x i32> %v) {
  call i1 @llvm.ucmp(i32 %i, i32 %i) ; error: intrinsic.three-way-compare, fix: i1 => i2
  call i8 @llvm.scmp(<4 x i32> %v, <4 x i32> %v) ; error: intrinsic.three-way-compare, fix: i8 => <4 x i8>
  call <2 x i8> @llvm.scmp(<4 x i32> %v, <4 x i32> %v) ; error: intrinsic.three-way-compare, fix: <2 => <4
  ret void
}
