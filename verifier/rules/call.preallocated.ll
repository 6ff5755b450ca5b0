define void @f(ptr %p, ptr %q) {
  call void %p(ptr preallocated(i8) %q) ; error: call.preallocated, fix: preallocated(i8) =>
  call void %p() preallocated(i8) ; error: call.preallocated, fix: preallocated(i8) =>
  ret void
}
