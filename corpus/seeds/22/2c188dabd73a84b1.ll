; minimized, reaches 6193e1ed
declare i64 @llvm.x86.urdmsr(i64)
