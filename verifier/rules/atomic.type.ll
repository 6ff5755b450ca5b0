define void @f(ptr %p, float %x) {
  load atomic { i32 }, ptr %p acquire, align 4 ; error: atomic.type, fix: { i32 } => i32
  store atomic [1 x i32] poison, ptr %p release, align 4 ; error: atomic.type, fix: [1 x i32] => i32
  cmpxchg ptr %p, float %x, float %x acquire acquire ; error: atomic.type, fix: float %x, float %x => i32 0, i32 1
  call i32 @llvm.amdgcn.ds.fadd.a(ptr %p, i32 0) ; error: atomic.type, fix: call i32 @llvm.amdgcn.ds.fadd.a(ptr %p, i32 0) => atomicrmw fadd ptr %p, float %x seq_cst
  call float @llvm.amdgcn.atomic.inc.a(ptr %p, float %x) ; error: atomic.type, fix: atomic.inc => ds.fadd
  ret void
}
