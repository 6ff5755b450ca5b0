; minimized, reaches 619380c0
declare i8 @llvm.experimental.vector.loat()
