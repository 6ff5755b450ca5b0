; minimized, reaches 5e13deed
define void @f0() gc "coreclr" {
live6:
  %token9 = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 7, i32 0, ptr elementtype(void (i32, ...)) null, i32 2, i32 3, i32 sret(i24) 1)
  ret void
}
declare token @llvm.experimental.gc.statepoint.p0(i64, i32, ptr, i32, i32, ...)
