declare void @llvm.trap()
define void @f(ptr %p) {
  store ptr @llvm.trap, ptr %p ; error: intrinsic.address, fix: @llvm.trap => null
  ret void
}
