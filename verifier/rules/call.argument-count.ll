define void @f(ptr %p) {
  call void (i32) %p() ; error: call.argument-count, fix: () => (i32 0)
  ret void
}
