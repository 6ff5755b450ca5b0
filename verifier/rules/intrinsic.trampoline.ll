define void @f(ptr %p, ptr %q) {
  call void @llvm.init.trampoline(ptr %p, ptr %q, ptr null) ; error: intrinsic.trampoline, fix: %q => @f
  ret void
}
