define void @f() {
  call void @llvm.amdgcn.s.prefetch.data(ptr addrspace(3) null, i32 0) ; error: amdgpu.address-space, fix: (3) => (1)
  call i32 @llvm.amdgcn.cooperative.atomic.load.32x4B(ptr addrspace(3) null, i32 0, metadata !{!"agent"}) ; error: amdgpu.address-space, fix: (3) => (1)
  ret void
}
