define ptr @f(ptr %p) {
  %field = call ptr @llvm.gcread(ptr %p, ptr %p) ; error: gc.strategy, fix: @f(ptr %p) => @f(ptr %p) gc "shadow-stack"
  ret ptr %field
}
