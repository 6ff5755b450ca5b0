define void @f(ptr %p, i32 %i) {
  getelementptr { i8, i8 }, ptr %p, i32 0, i32 %i ; error: gep.path, fix: %i => 1
  getelementptr { i8, i8 }, ptr %p, i32 0, i32 2 ; error: gep.path, fix: i32 2 => i32 1
  ret void
}
