define void @f(ptr %p) {
  addrspacecast ptr %p to ptr ; error: cast.address-space, fix: to ptr => to ptr addrspace(1)
  ret void
}
