declare void @llvm.trap()
define void @f(ptr %p) {
  store ptr @llvm.trap, ptr %p ; error: intrinsic.address, mend: @llvm.trap => null
  ret void
}
