define void @f(ptr %p) {
  %token = call token @llvm.experimental.convergence.anchor()
  call void %p() convergent ; error: convergence.mixed, fix: convergent => convergent [ "convergencectrl"(token %token) ]
  ret void
}
