; minimized, reaches 61c7d1ad
define void @f1() {
  %1 = call i8 @llvm.x86.avx2.vperm2i128(<{ i8, i8, ptr }> <{ i8 undef, i8 1, ptr null }>, i8 0)
  ret void
}
declare i8 @llvm.x86.avx2.vperm2i128()
