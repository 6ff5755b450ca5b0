define void @f(ptr %p) {
  store atomic i32 0, ptr %p release ; error: atomic.alignment, fix: release => release, align 4
  ret void
}
