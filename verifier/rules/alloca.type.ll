%handle = type opaque
define void @f() {
  alloca %handle, align 1 ; error: alloca.type, mend: %handle => i8
  alloca target("amdgcn.named.barrier", 0) ; error: alloca.type, mend: target("amdgcn.named.barrier", 0) => i8
  ret void
}
