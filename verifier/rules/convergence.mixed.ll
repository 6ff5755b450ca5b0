define void @f(ptr %p) {
  %token = call token @llvm.experimental.convergence.anchor()
  call void %p() convergent ; error: convergence.mixed, mend: convergent => convergent [ "convergencectrl"(token %token) ]
  ret void
}
