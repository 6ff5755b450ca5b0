define void @f(ptr %p) convergent {
  %token = call token @llvm.experimental.convergence.anchor()
  call token @llvm.experimental.convergence.entry() ; error: convergence.order, fix: .entry => .anchor
  call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %token) ] ; error: convergence.order, fix: token @llvm.experimental.convergence.loop() => void %p() convergent
  ret void
}
