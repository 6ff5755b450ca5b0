define void @f(ptr %p) {
  %plain = alloca i8
  %arguments = alloca inalloca i8
  call void %p(ptr inalloca(i8) %plain) ; error: call.inalloca, fix: %plain => %arguments
  ret void
}
