define void @f(ptr %p) convergent {
  %token = call token @llvm.experimental.convergence.entry()
  call void %p() convergent [ "convergencectrl"(token %token), "convergencectrl"(token %token) ] ; error: convergence.bundle, fix: "convergencectrl"(token %token), =>
  call void %p() convergent [ "convergencectrl"() ] ; error: convergence.bundle, fix: "() => "(token %token)
  call void %p() convergent [ "convergencectrl"(token none) ] ; error: convergence.bundle, fix: none => %token
  ret void
}
