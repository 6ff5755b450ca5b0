define void @f() {
  call void asm "", "=r"() ; error: asm.signature, mend: void => i32
  ret void
}
