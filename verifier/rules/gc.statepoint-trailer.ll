define void @f(ptr %p, i32 %i) gc "coreclr" {
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 0, ptr elementtype(void ()) %p, i32 0, i32 0, i32 %i, i32 0) ; error: gc.statepoint-trailer, fix: %i => 0
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 0, ptr elementtype(void ()) %p, i32 0, i32 0, i32 1, i32 0) ; error: gc.statepoint-trailer, fix: i32 1 => i32 0
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 0, ptr elementtype(void ()) %p, i32 0, i32 0, i32 0, i32 %i) ; error: gc.statepoint-trailer, fix: %i => 0
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 0, ptr elementtype(void ()) %p, i32 0, i32 0, i32 0, i32 1) ; error: gc.statepoint-trailer, fix: i32 1 => i32 0
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 0, ptr elementtype(void ()) %p, i32 0, i32 0, i32 0, i32 0, i8 7) ; error: gc.statepoint-trailer, fix: , i8 7 =>
  ret void
}
