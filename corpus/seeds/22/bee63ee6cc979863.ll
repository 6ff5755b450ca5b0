; minimized, reaches 5e0df7d8 5e0e02e0
define void @f19() {
  %1 = invoke i8 @llvm.dbg.label() to label %first57 unwind label %pad58
first57:
  ret void
pad58:
  ret void
}
declare void @llvm.dbg.label()
