define void @f(ptr %p) gc "coreclr" {
  %token = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 0, ptr elementtype(i8 ()) %p, i32 0, i32 0, i32 0, i32 0)
  call i16 @llvm.experimental.gc.result(token %token) ; error: gc.result, fix: i16 => i8
  ret void
}
