; minimized, reaches 61939310
define void @f2() {
  call void @llvm.var.annotation(ptr null, ptr zeroinitializer, ptr zeroinitializer, i32 0)
  ret void
}
