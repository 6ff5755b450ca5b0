define void @f() {
  call void asm "", "~memory"() ; error: asm.constraint-syntax, mend: memory => {memory}
  ret void
}
