define void @f(ptr %p) {
  call spir_kernel void %p() ; error: call.convention, mend: spir_kernel => spir_func
  ret void
}
