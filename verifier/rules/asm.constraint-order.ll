define void @f() {
  call i32 asm "", "r,=r"(i32 0) ; error: asm.constraint-order, fix: r,=r => =r,r
  ret void
}
