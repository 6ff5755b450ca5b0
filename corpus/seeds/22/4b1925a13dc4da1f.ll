; minimized, reaches 60f8892f
define void @f5() {
entry:
  %v26 = call ptr @llvm.nvvm.atomic.load.dec.32.p1(ptr null, i8 0)
  %0 = getelementptr i8, ptr %v26
  ret void
}
declare ptr @llvm.nvvm.atomic.load.dec.32.p1()
