define void @f(ptr %p, ptr %q) {
  %a = call token @llvm.call.preallocated.setup(i32 1)
  call void %p(ptr %q) [ "preallocated"(token %a) ] ; error: preallocated.call, fix: ptr %q => ptr preallocated(i8) %q
  %c = call token @llvm.call.preallocated.setup(i32 2)
  call void %p(ptr preallocated(i8) %q) [ "preallocated"(token %c) ] ; error: preallocated.call, fix: setup(i32 2) => setup(i32 1)
  %e = call token @llvm.call.preallocated.setup(i32 1)
  call void %p(ptr preallocated(i8) %q) [ "preallocated"(token %e) ]
  call void %p(ptr preallocated(i8) %q) [ "preallocated"(token %e) ] ; error: preallocated.call, fix: preallocated(i8) %q) [ "preallocated"(token %e) ] => %q)
  %f = call token @llvm.call.preallocated.setup(i32 1)
  bitcast token %f to token ; error: preallocated.call, fix: %f => none
  ret void
}
define void @foreign(ptr %p) {
  %own = call token @llvm.call.preallocated.setup(i32 1)
  %other = call token @llvm.call.preallocated.setup(i32 1)
  call void %p(ptr preallocated(i8) %p) [ "note"(token %other), "preallocated"(token %own) ] ; error: preallocated.call, fix: "note"(token %other), =>
  ret void
}
