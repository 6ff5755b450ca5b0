define void @f(ptr %memory) {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %frame = call ptr @llvm.coro.begin(token none, ptr %memory) ; error: coroutine.identity, fix: none => %id
  ret void
}
