define void @f(ptr %p, ptr %q, ptr addrspace(1) %g1) gc "coreclr" {
  %token = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 0, ptr elementtype(void ()) %p, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %g1, i8 0, ptr %q) ]
  call i8 @llvm.experimental.gc.relocate(token %token, i32 0, i32 0) ; error: gc.relocate-type, fix: i8 => ptr addrspace(1)
  call ptr @llvm.experimental.gc.relocate(token %token, i32 0, i32 0) ; error: gc.relocate-type, fix: ptr => ptr addrspace(1)
  call <1 x ptr addrspace(1)> @llvm.experimental.gc.relocate(token %token, i32 0, i32 0) ; error: gc.relocate-type, fix: <1 x ptr addrspace(1)> => ptr addrspace(1)
  call ptr addrspace(1) @llvm.experimental.gc.relocate(token %token, i32 0, i32 1) ; error: gc.relocate-type, fix: i32 1 => i32 0
  call ptr addrspace(1) @llvm.experimental.gc.relocate(token %token, i32 1, i32 0) ; error: gc.relocate-type, fix: i32 1 => i32 0
  call ptr @llvm.experimental.gc.relocate(token %token, i32 2, i32 2) ; error: gc.relocate-type, fix: "coreclr" => "ocaml"
  ret void
}
