define void @llvm.mine() { ; error: intrinsic.defined, fix: llvm. =>
  ret void
}
