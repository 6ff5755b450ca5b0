define void @f() {
  call <4 x i1> @llvm.stepvector() ; error: intrinsic.stepvector, fix: i1 => i8
  ret void
}
