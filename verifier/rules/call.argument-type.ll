define void @f(ptr %p) {
  call void (i32) %p(i64 0) ; error: call.argument-type, fix: i64 => i32
  ret void
}
