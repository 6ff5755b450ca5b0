; minimized, reaches 4edd7778
define void @f13() {
  %1 = fcmp ueq float %v18, %v18
  %v18 = call float @llvm.nvvm.rotate.right.b64(float 0x7FF0000000000000)
  ret void
}
declare i8 @llvm.nvvm.rotate.right.b64()
