define void @f() {
  call void @llvm.do.nothing() ; error: intrinsic.undeclared, mend: do.nothing => donothing
  ret void
}
