; llvm: 20
define void @f(ptr %p) {
  call void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.cta(ptr %p, i32 64) ; error: nvvm.tensormap-size, fix: 64 => 128
  ret void
}
