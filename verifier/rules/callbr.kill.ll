define void @f(i1 %live) {
  callbr void @llvm.amdgcn.kill(i1 %live) to label %a [] ; error: callbr.kill, fix: [] => [label %dead]
a:
  callbr void @llvm.amdgcn.kill(i1 %live) to label %b [label %c] ; error: callbr.kill, fix: %c => %dead
b:
  callbr void @llvm.amdgcn.kill(i1 %live) [ "note"() ] to label %c [label %dead] ; error: callbr.kill, fix: [ "note"() ] =>
c:
  ret void
dead:
  unreachable
}
