define void @f(ptr %p) {
  %slot = alloca i8
  call void @llvm.lifetime.start(ptr %p) ; error: intrinsic.lifetime, fix: %p => %slot
  ret void
}
