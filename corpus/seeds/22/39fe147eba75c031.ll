; minimized, reaches 61f688c8
declare i8 @llvm.x86.fma.vfnmsub()
