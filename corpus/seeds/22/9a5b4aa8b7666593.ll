; minimized, reaches 2f97b097 935e45d5
define i8 @f2() {
entry:
  %v14 = call i8 @llvm.nvvm.clz.ll(i64 2)
  %0 = lshr i8 %v14, %v14
  ret i8 %0
}
declare i8 @llvm.nvvm.clz.ll()
