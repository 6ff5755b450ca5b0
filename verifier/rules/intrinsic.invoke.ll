define void @f() personality ptr null {
  invoke void @llvm.trap() to label %exit unwind label %landing ; error: intrinsic.invoke, fix: trap => donothing
landing:
  landingpad i32 cleanup
  ret void
exit:
  ret void
}
define void @guarded() personality ptr null {
  invoke void (i1, ...) @llvm.experimental.guard(i1 true) [ "deopt"() ] to label %exit unwind label %landing ; error: intrinsic.invoke, fix: (i1, ...) @llvm.experimental.guard(i1 true) => @llvm.donothing()
landing:
  landingpad i32 cleanup
  ret void
exit:
  ret void
}
declare void @llvm.experimental.guard(i1, ...)
