; minimized, reaches 5e08fdc8 5e0902de
define void @f10() {
  call void @llvm.nvvm.bar.sync(i32 0)
  ret void
}
declare void @llvm.nvvm.bar.sync()
