; minimized, reaches 614d23e2 614d23e7 614d23f3 614d23f6 614d23fa 614d2406
define i8 @f30() {
  %1 = call i8 @llvm.x86.avx512.mask.psub.d.512(<16 x ptr> zeroinitializer, i8 undef, i8 undef)
  ret i8 %1
}
declare i8 @llvm.x86.avx512.mask.psub.d.512()
