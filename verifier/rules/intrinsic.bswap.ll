define void @f() {
  call i8 @llvm.bswap(i8 1) ; error: intrinsic.bswap, mend: bswap => bitreverse
  ret void
}
