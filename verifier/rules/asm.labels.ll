define void @f() {
  call void asm "", "!i"() ; error: asm.labels, mend: !i =>
  callbr void asm "", "~{memory}"() to label %exit [label %exit] ; error: asm.labels, mend: ~{memory} => !i
exit:
  ret void
}
