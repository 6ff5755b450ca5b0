define void @plain_use(ptr %p) {
  %token = call token @llvm.experimental.convergence.anchor()
  br label %loop
loop:
  call void %p() convergent [ "convergencectrl"(token %token) ] ; error: convergence.cycle, fix: void %p() => token @llvm.experimental.convergence.loop()
  br label %loop
}
define void @late_heart() {
  %token = call token @llvm.experimental.convergence.anchor()
  br label %header
header:
  br label %body
body:
  call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %token) ] ; error: convergence.cycle, fix: br label %header ; back => ret void
  br label %header ; back
}
