define void @f(i1 %b) {
  call void (i1, ...) @llvm.experimental.guard(i1 %b) ; error: intrinsic.deopt-state, fix: %b) => %b) [ "deopt"() ]
  call void (...) @llvm.experimental.deoptimize.isVoid() ; error: intrinsic.deopt-state, fix: isVoid() => isVoid() [ "deopt"() ]
  ret void
}
