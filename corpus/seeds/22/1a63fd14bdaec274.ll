; minimized, reaches 2f6680c4 2f6680d1
define void @f8() {
  %1 = call <4 x i128> @llvm.x86.avx512.mask.por.d.128(<4 x i128> splat (i128 -1), <4 x i128> insertelement (<4 x i128> undef, i128 27, i128 0), <4 x i128> zeroinitializer)
  ret void
}
declare <4 x i128> @llvm.x86.avx512.mask.por.d.128()
