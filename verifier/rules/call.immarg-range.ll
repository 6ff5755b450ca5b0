declare void @llvm.custom(i32 immarg range(i32 0, 4))
define void @f() {
  call void @llvm.custom(i32 4) ; error: call.immarg-range, fix: 4) => 3)
  ret void
}
