define void @f(ptr %p) {
  call i32 @llvm.amdgcn.cooperative.atomic.load.32x4B(ptr %p, i32 0, metadata !{}) ; error: amdgpu.scope, fix: {} => {!"agent"}
  ret void
}
