define void @f(<4 x float> %v) {
  %r = call <4 x i32> @llvm.x86.sse.add.ss(<4 x float> %v, <4 x float> %v) ; error: intrinsic.old-signature, fix: <4 x i32> => <4 x float>
  ret void
}

declare <4 x float> @llvm.x86.sse.add.ss(<4 x float>, <4 x float>)
