define void @f(ptr %p) {
  call ptr @llvm.invariant.start(i64 -2, ptr %p) ; error: intrinsic.invariant-start, fix: -2 => -1
  ret void
}
