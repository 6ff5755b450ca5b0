define void @f() {
  %token = call token @llvm.experimental.convergence.loop() ; error: convergence.token, mend: .loop => .anchor
  br label %next
next:
  call token @llvm.experimental.convergence.anchor() [ "convergencectrl"(token %token) ] ; error: convergence.token, mend: .anchor => .loop
  ret void
}
