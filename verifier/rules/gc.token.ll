define void @f(ptr %p, ptr addrspace(1) %object) gc "coreclr" personality ptr null {
  %a = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 0, ptr elementtype(i8 ()) %p, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %object) ]
  call i8 @llvm.experimental.gc.result(token none) ; error: gc.token, fix: none => %a
  call ptr addrspace(1) @llvm.experimental.gc.relocate(token none, i32 0, i32 0) ; error: gc.token, fix: none => %a
  call void %p() [ "note"(token %a) ] ; error: gc.token, fix: %a => none
  %b = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 0, ptr elementtype(i8 ()) %p, i32 0, i32 0, i32 0, i32 0)
  bitcast token %b to token ; error: gc.token, fix: %b => none
  invoke void %p() to label %exit unwind label %plain
plain:
  %pad = landingpad token cleanup
  call ptr addrspace(1) @llvm.experimental.gc.relocate(token %pad, i32 0, i32 0) ; error: gc.token, fix: %pad => %a
  ret void
unreached:
  %lost = landingpad token cleanup
  call ptr addrspace(1) @llvm.experimental.gc.relocate(token %lost, i32 0, i32 0) ; error: gc.token, fix: %lost => %a
  ret void
exit:
  ret void
}
define void @crossed(ptr %p, ptr addrspace(1) %object) gc "coreclr" {
  %first = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 0, ptr elementtype(i8 ()) %p, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %object) ]
  %second = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint(i64 0, i32 0, ptr elementtype(i8 ()) %p, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %object) ]
  call i8 @llvm.experimental.gc.result(token %first) [ "note"(token %second) ] ; error: gc.token, fix: %second => none
  call ptr addrspace(1) @llvm.experimental.gc.relocate(token %second, i32 0, i32 0) [ "note"(token %first) ]
  ret void
}
