define void @f() {
  call i8 @llvm.bswap(i8 1) ; error: intrinsic.bswap, fix: bswap => bitreverse
  ret void
}
