define void @f(float %x, <4 x i1> %m, <4 x float> %w) {
  call i1 @llvm.is.fpclass(float %x, i32 1024) ; error: intrinsic.fpclass-mask, fix: 1024 => 1023
  call <4 x i1> @llvm.vp.is.fpclass(<4 x float> %w, i32 1024, <4 x i1> %m, i32 4) ; error: intrinsic.fpclass-mask, fix: 1024 => 1023
  ret void
}
