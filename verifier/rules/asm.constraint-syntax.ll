define void @f() {
  call void asm "", "~memory"() ; error: asm.constraint-syntax, fix: memory => {memory}
  ret void
}
