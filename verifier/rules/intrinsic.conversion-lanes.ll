define void @f(<2 x float> %v) {
  %r = call <4 x i32> @llvm.fptoui.sat(<2 x float> %v) ; error: intrinsic.conversion-lanes, fix: <4 x => <2 x
  ret void
}
