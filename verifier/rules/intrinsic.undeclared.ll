define void @f() {
  call void @llvm.do.nothing() ; error: intrinsic.undeclared, fix: do.nothing => donothing
  ret void
}
