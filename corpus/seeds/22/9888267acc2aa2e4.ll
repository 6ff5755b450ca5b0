; minimized, reaches 522a5dd9 60f8a0bb
define void @f8() {
  %v14 = call i8 @llvm.x86.avx512.mask3.vfnmsub.pd.128(double zeroinitializer, double zeroinitializer, i8 %v14)
  ret void
}
declare i8 @llvm.x86.avx512.mask3.vfnmsub.pd.128()
