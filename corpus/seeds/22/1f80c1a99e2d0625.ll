; minimized, reaches 60963297 60c386dd 60c386ed 616a5627
define void @f0() {
  call void @llvm.x86.avx512.mask.store.ss(ptr null, <4 x float> zeroinitializer, i8 trunc (i512 ptrtoint (ptr @llvm.x86.avx512.mask.store.ss to i512) to i8))
  ret void
}
declare void @llvm.x86.avx512.mask.store.ss()
