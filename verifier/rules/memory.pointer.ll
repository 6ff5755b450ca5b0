define void @f(ptr %p, i64 %l) {
  load i8, i64 %l ; error: memory.pointer, fix: i64 %l => ptr %p
  ret void
}
