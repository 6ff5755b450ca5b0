; minimized, reaches 5e09ec3d
define i8 @f0() {
  %1 = call i8 @llvm.arm.neon.vqsubu.v2i64(i8 0)
  ret i8 %1
}
