define void @f(ptr %p) gc "coreclr" {
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 0, ptr elementtype(void ()) %p, i32 0, i32 0, i32 0, i32 0) memory(read) ; error: gc.statepoint-effects, fix: memory(read) =>
  ret void
}
