%handle = type opaque
define void @f() {
  alloca %handle, align 1 ; error: alloca.type, fix: %handle => i8
  alloca target("amdgcn.named.barrier", 0) ; error: alloca.type, fix: target("amdgcn.named.barrier", 0) => i8
  ret void
}
