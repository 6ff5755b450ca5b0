define void @f(ptr %p) {
  callbr void %p() to label %a [] ; error: callbr.callee, mend: %p => asm "", ""
a:
  callbr void @llvm.donothing() to label %b [] ; error: callbr.callee, mend: @llvm.donothing => asm "", ""
b:
  callbr void asm unwind "", ""() to label %c [] ; error: callbr.callee, mend: unwind =>
c:
  ret void
}
