; minimized, reaches 61651b0e
define void @f5() {
  %1 = call <1 x i64> @llvm.x86.sse.cvttps2pi(<4 x float> zeroinitializer)
  ret void
}
