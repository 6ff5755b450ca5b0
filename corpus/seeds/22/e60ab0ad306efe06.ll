; reaches b614304a b614306f
%struct1 = type { i32, ptr }
define %struct1 @f0(ptr %arg2, ...) local_unnamed_addr {
entry:
  call void @llvm.nvvm.tensormap.replace.swizzle.atomicity.p0(ptr null, i32 5)
  call void @llvm.va_start.p0(ptr %arg2)
  %v3 = va_arg ptr %arg2, float
  call void @llvm.va_end.p1(ptr addrspace(1) null)
  unreachable
}
declare void @llvm.nvvm.tensormap.replace.swizzle.atomicity.p0(ptr, i32)
declare void @llvm.va_start.p0(ptr)
declare void @llvm.va_end.p1(ptr addrspace(1))
