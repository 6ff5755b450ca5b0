define void @f(ptr %frame) {
  %resume = call ptr @llvm.coro.subfn.addr(ptr %frame, i8 3) ; error: coroutine.frame-slot, fix: 3 => 0
  ret void
}
