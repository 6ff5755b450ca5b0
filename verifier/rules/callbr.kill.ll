define void @f(i1 %live) {
  callbr void @llvm.amdgcn.kill(i1 %live) to label %a [] ; error: callbr.kill, mend: [] => [label %dead]
a:
  callbr void @llvm.amdgcn.kill(i1 %live) to label %b [label %c] ; error: callbr.kill, mend: %c => %dead
b:
  callbr void @llvm.amdgcn.kill(i1 %live) [ "note"() ] to label %c [label %dead] ; error: callbr.kill, mend: [ "note"() ] =>
c:
  ret void
dead:
  unreachable
}
