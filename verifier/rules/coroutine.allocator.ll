declare ptr @resume(ptr, i1)
declare ptr @malloc(i64)
declare void @free(ptr)

define ptr @f(ptr %buffer) presplitcoroutine {
  %id = call token @llvm.coro.id.retcon(i32 8, i32 8, ptr %buffer, ptr @resume, ptr @free, ptr @free) ; error: coroutine.allocator, fix: @free => @malloc
  ret ptr null
}
