; minimized, reaches 61650af5 61650b0b 61650b11
declare i8 @llvm.aarch64.neon.rshrn.nxv8i32(i8)
