define void @f(<4 x i32> %v, <4 x i1> %m) {
  call <4 x i32> @llvm.vector.splice.left(<4 x i32> %v, <4 x i32> %v, i32 4) ; error: intrinsic.splice, fix: left => right
  call <4 x i32> @llvm.vector.splice.right(<4 x i32> %v, <4 x i32> %v, i32 5) ; error: intrinsic.splice, fix: i32 5 => i32 4
  call <4 x i32> @llvm.experimental.vp.splice(<4 x i32> %v, <4 x i32> %v, i32 -5, <4 x i1> %m, i32 4, i32 4) ; error: intrinsic.splice, fix: -5 => -4
  ret void
}
