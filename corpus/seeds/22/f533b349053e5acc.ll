; minimized, reaches 5e09b6e8 5e09b6ed
define void @f0() {
  %1 = call <4 x i32> @llvm.x86.avx512.mask.psllv4.si(<4 x i32> zeroinitializer, <4 x i32> zeroinitializer, <4 x i32> zeroinitializer)
  ret void
}
declare <4 x i32> @llvm.x86.avx512.mask.psllv4.si()
