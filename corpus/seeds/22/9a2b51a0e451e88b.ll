; reaches 60f8a1ec
define void @f9(float %arg11) {
  %1 = call <8 x bfloat> @llvm.aarch64.neon.bfcvtn2(<8 x bfloat> zeroinitializer, float %arg11) optsize
  ret void
}
declare <8 x bfloat> @llvm.aarch64.neon.bfcvtn2()
