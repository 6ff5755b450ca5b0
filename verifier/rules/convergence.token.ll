define void @f() {
  %token = call token @llvm.experimental.convergence.loop() ; error: convergence.token, fix: .loop => .anchor
  br label %next
next:
  call token @llvm.experimental.convergence.anchor() [ "convergencectrl"(token %token) ] ; error: convergence.token, fix: .anchor => .loop
  ret void
}
