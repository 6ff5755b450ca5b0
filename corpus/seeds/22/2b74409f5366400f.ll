; minimized, reaches 61938555
define void @f2() {
  call void @llvm.masked.scatter.v4f64.v4p0(i8 0, i8 0, i8 0, i8 0)
  ret void
}
