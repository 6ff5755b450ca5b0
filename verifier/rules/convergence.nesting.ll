define void @f(ptr %p) {
  %outer = call token @llvm.experimental.convergence.anchor()
  %inner = call token @llvm.experimental.convergence.anchor()
  call void %p() convergent [ "convergencectrl"(token %outer) ]
  call void %p() convergent [ "convergencectrl"(token %inner) ] ; error: convergence.nesting, fix: %inner => %outer
  ret void
}
