declare void @llvm.assume(i1)
define void @f() {
  call void @llvm.assume(i8 1) ; error: intrinsic.call-type, fix: i8 => i1
  ret void
}
