define void @f(ptr %p) {
  load atomic i4, ptr %p acquire, align 4 ; error: atomic.size, fix: i4 => i8
  load atomic i24, ptr %p acquire, align 4 ; error: atomic.size, fix: i24 => i32
  ret void
}
