define void @f(ptr %p, ptr %q) {
  %slot = alloca ptr
  call void @llvm.stackprotector(ptr %p, ptr %q) ; error: intrinsic.stackprotector, fix: %q => %slot
  ret void
}
