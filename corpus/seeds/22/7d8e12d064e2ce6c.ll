; minimized, reaches 602e1d99
define void @f9() {
  alloca i8, align 4, addrspace
