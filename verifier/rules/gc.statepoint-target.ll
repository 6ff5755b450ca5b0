define void @f(ptr %p) gc "coreclr" {
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 0, ptr %p, i32 0, i32 0, i32 0, i32 0) ; error: gc.statepoint-target, fix: ptr %p => ptr elementtype(void ()) %p
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 0, ptr elementtype(i8) %p, i32 0, i32 0, i32 0, i32 0) ; error: gc.statepoint-target, fix: (i8) => (i8 ())
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 0, ptr elementtype(void ()) %p, i32 -1, i32 0, i32 0, i32 0) ; error: gc.statepoint-target, fix: -1 => 0
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 0, ptr elementtype(void (i8)) %p, i32 0, i32 0, i32 0, i32 0) ; error: gc.statepoint-target, fix: (i8) => ()
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 0, ptr elementtype(void (i8, ...)) %p, i32 0, i32 0, i32 0, i32 0) ; error: gc.statepoint-target, fix: i8, =>
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 0, ptr elementtype(i8 (...)) %p, i32 0, i32 0, i32 0, i32 0) ; error: gc.statepoint-target, fix: (i8 => (void
  call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 0, ptr elementtype(void (i8)) %p, i32 1, i32 0, i16 7, i32 0, i32 0) ; error: gc.statepoint-target, fix: i16 => i8
  ret void
}
