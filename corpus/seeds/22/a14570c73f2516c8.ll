; reaches 60c299fc 61e0ffb6
define void @f9(float %arg11) {
  %1 = call <8 x bfloat> @llvm.aarch64.neon.bfcvtn2(<8 x bfloat> zeroinitializer, float -2.5)
  ret void
}
declare <8 x bfloat> @llvm.aarch64.neon.bfcvtn2()
