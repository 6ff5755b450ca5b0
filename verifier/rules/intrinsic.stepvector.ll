define void @f() {
  call <4 x i1> @llvm.stepvector() ; error: intrinsic.stepvector, mend: i1 => i8
  ret void
}
