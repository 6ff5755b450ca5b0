define void @f(i32 %i) {
  call <4 x i8> @llvm.get.active.lane.mask(i32 0, i32 %i) ; error: intrinsic.lane-mask, fix: i8 => i1
  ret void
}
