define void @plain(ptr %next) {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr %next, i32 -1, i32 inreg 0, i32 0, i32 0) ; error: amdgpu.chain, fix: void @plain => amdgpu_cs void @plain
  unreachable
}
define amdgpu_cs_chain void @chained(ptr %next) {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr %next, i32 -1, i32 1, i32 0, i32 0) ; error: amdgpu.chain, fix: i32 1 => i32 inreg 1
  unreachable
vector:
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr %next, i32 -1, i32 inreg 0, i32 inreg 1, i32 0) ; error: amdgpu.chain, fix: inreg 1 => 1
  unreachable
returning:
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr %next, i32 -1, i32 inreg 0, i32 0, i32 0) ; error: amdgpu.chain, fix: ret void => unreachable
  ret void
}
