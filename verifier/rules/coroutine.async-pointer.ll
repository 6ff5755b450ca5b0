define void @f() {
  call void @llvm.coro.async.size.replace(ptr @pointer, ptr null) ; error: coroutine.async-pointer, fix: null => @pointer
  ret void
}

@pointer = constant <{ i32, i32 }> <{ i32 0, i32 64 }>
