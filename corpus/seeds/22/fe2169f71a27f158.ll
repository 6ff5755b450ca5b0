; minimized, reaches 5e0971d6
define void @f2() {
  %1 = call i8 @llvm.x86.avx2.vinserti128(<4 x i64> splat (i64 1), <2 x i64> <i64 1, i64 2>)
  ret void
}
declare i8 @llvm.x86.avx2.vinserti128()
