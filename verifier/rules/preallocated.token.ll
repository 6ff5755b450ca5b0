define void @f() {
  %setup = call token @llvm.call.preallocated.setup(i32 1)
  call ptr @llvm.call.preallocated.arg(token none, i32 0) preallocated(i8) ; error: preallocated.token, fix: none => %setup
  call void @llvm.call.preallocated.teardown(token none) ; error: preallocated.token, fix: none => %setup
  ret void
}
