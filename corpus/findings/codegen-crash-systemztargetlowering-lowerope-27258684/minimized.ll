target triple = "s390x-ibm-linux"
define void @f6() {
  call void @llvm.init.trampoline(ptr null, ptr @external12, ptr null)
  ret void
}
declare void @llvm.init.trampoline(ptr, ptr, ptr)
declare void @external12()
