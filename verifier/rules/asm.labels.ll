define void @f() {
  call void asm "", "!i"() ; error: asm.labels, fix: !i =>
  callbr void asm "", "~{memory}"() to label %exit [label %exit] ; error: asm.labels, fix: ~{memory} => !i
exit:
  ret void
}
