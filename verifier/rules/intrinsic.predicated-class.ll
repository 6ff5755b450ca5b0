define void @f(<4 x float> %v, <4 x i1> %m) {
  %r = call <4 x float> @llvm.vp.add(<4 x float> %v, <4 x float> %v, <4 x i1> %m, i32 4) ; error: intrinsic.predicated-class, fix: vp.add => vp.fadd
  %s = call float @llvm.vp.reduce.smax(float 0.0, <4 x float> %v, <4 x i1> %m, i32 4) ; error: intrinsic.predicated-class, fix: smax => fmax
  ret void
}
