define void @f(ptr %p) {
  load atomic i4, ptr %p acquire, align 4 ; error: atomic.size, mend: i4 => i8
  load atomic i24, ptr %p acquire, align 4 ; error: atomic.size, mend: i24 => i32
  ret void
}
