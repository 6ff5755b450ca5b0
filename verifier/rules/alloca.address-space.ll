target triple = "amdgcn-amd-amdhsa"
define void @f() {
  alloca i8, addrspace(0) ; error: alloca.address-space, fix: (0) => (5)
  ret void
}
