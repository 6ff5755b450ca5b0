define void @llvm.mine() { ; error: intrinsic.defined, mend: llvm. =>
  ret void
}
