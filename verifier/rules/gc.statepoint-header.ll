define void @f(ptr %p) gc "coreclr" {
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 -1, ptr elementtype(void ()) %p, i32 0, i32 0, i32 0, i32 0) ; error: gc.statepoint-header, fix: -1 => 0
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 0, ptr elementtype(void ()) %p, i32 0, i32 4, i32 0, i32 0) ; error: gc.statepoint-header, fix: i32 4 => i32 1
  ret void
}
