; minimized, reaches 61f69ce4 61f69d1a
declare i8 @llvm.x86.avx512.maskz.vpdpbusd()
