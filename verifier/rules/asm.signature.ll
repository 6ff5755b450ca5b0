define void @f() {
  call i32 asm "", "=r,=r"() ; error: asm.signature, fix: i32 => { i32, i32 }
  ret void
}
