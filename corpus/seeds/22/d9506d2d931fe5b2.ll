; minimized, reaches 61f69c20
declare i8 @llvm.x86.avx2.pabs()
