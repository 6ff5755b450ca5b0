declare void @llvm.custom(i32)
define void @f(i32 %i, i1 %b) {
  call i32 @llvm.ctlz.i32(i32 %i, i1 %b) ; error: call.immarg, fix: %b => true
  call void @llvm.custom(i32 immarg 0) ; error: call.immarg, fix: immarg =>
  ret void
}
