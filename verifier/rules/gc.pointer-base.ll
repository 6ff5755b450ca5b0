declare ptr @llvm.experimental.gc.get.pointer.base.p0.p1(ptr addrspace(1)) ; error: gc.pointer-base, fix: ptr @ => ptr addrspace(1) @
declare i64 @llvm.experimental.gc.get.pointer.base.i64.p0(ptr) ; error: gc.pointer-base, fix: i64 @ => ptr @
declare ptr @llvm.experimental.gc.get.pointer.base.p0() ; error: gc.pointer-base, fix: () => (ptr)
declare ptr @llvm.experimental.gc.get.pointer.offset.p0(ptr) ; error: gc.pointer-base, fix: ptr @ => i64 @
declare i64 @llvm.experimental.gc.get.pointer.offset.i64(i64) ; error: gc.pointer-base, fix: (i64) => (ptr addrspace(1))
