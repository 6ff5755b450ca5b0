; minimized, reaches 5e09b374
define i1 @f4() {
  %1 = call i1 @llvm.x86.avx512.mask.vfmaddsub.ps.128(<4 x i8> zeroinitializer, <4 x i8> zeroinitializer, i8 0)
  ret i1 %1
}
declare i1 @llvm.x86.avx512.mask.vfmaddsub.ps.128()
