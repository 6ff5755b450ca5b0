define void @f(ptr %p) {
  cmpxchg ptr %p, i32 0, i64 1 acquire acquire ; error: atomic.exchange, fix: i64 => i32
  ret void
}
