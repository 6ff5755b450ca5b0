define void @f() personality ptr null {
  invoke void @llvm.trap() to label %exit unwind label %landing ; error: intrinsic.invoke, mend: trap => donothing
landing:
  landingpad i32 cleanup
  ret void
exit:
  ret void
}
