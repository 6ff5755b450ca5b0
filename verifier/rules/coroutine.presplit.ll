define void @f(ptr %p) { ; error: coroutine.presplit, fix: ) { => ) presplitcoroutine {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %frame = call ptr @llvm.coro.begin(token %id, ptr %p)
  %why = call i8 @llvm.coro.suspend(token none, i1 false)
  ret void
}
