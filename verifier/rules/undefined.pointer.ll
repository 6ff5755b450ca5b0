define void @f(ptr %p) {
  %a = load i32, ptr null ; error: undefined.pointer, fix: null => %p
  store i32 1, ptr undef ; error: undefined.pointer, fix: undef => %p
  call void poison() ; error: undefined.pointer, fix: poison => %p
  ret void
}
