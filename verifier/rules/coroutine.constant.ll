define void @f(ptr %frame, i32 %align) {
  %promise = call ptr @llvm.coro.promise(ptr %frame, i32 %align, i1 false) ; error: coroutine.constant, fix: i32 %align => i32 8
  ret void
}
