define void @f(ptr %p) {
  callbr void %p() to label %a [] ; error: callbr.callee, fix: %p => asm "", ""
a:
  callbr void @llvm.donothing() to label %b [] ; error: callbr.callee, fix: @llvm.donothing => asm "", ""
b:
  callbr void asm unwind "", ""() to label %c [] ; error: callbr.callee, fix: unwind =>
c:
  ret void
}
