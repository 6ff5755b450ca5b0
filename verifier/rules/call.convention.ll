define void @f(ptr %p) {
  call spir_kernel void %p() ; error: call.convention, fix: spir_kernel => spir_func
  ret void
}
