define void @f() {
  %a = call token @llvm.call.preallocated.setup(i32 1)
  call ptr @llvm.call.preallocated.arg(token %a, i32 0) ; error: preallocated.argument, fix: i32 0) => i32 0) preallocated(i8)
  call ptr @llvm.call.preallocated.arg(token %a, i32 1) preallocated(i8) ; error: preallocated.argument, fix: i32 1 => i32 0
  ret void
}
