define void @f(ptr %p, i64 %l) {
  getelementptr i8, i64 %l, i32 1 ; error: gep.base, fix: i64 %l => ptr %p
  ret void
}
