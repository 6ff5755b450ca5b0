; llvm: 14
define void @f() {
  callbr void asm "", "X"(i8* null) to label %exit [label %other] ; error: callbr.destinations, fix: null => blockaddress(@f, %other)
other:
  ret void
exit:
  ret void
}
