define void @f(ptr %p, ptr addrspace(1) %g1) gc "coreclr" {
  %token = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 0, ptr elementtype(void ()) %p, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %g1) ]
  call ptr addrspace(1) @llvm.experimental.gc.relocate(token %token, i32 1, i32 0) ; error: gc.relocate-index, fix: i32 1 => i32 0
  call ptr addrspace(1) @llvm.experimental.gc.relocate(token %token, i32 0, i32 1) ; error: gc.relocate-index, fix: i32 1 => i32 0
  ret void
}
