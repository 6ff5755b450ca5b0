declare ptr @objc_retainAutoreleasedReturnValue(ptr)
define void @f(ptr %p) personality ptr null {
  call void %p() [ "deopt"(), "deopt"() ] ; error: bundle.repeated, fix: "deopt"(), =>
  call void %p() [ "gc-live"(), "gc-live"() ] ; error: bundle.repeated, fix: "gc-live"(), =>
  call void %p() [ "gc-transition"(), "gc-transition"() ] ; error: bundle.repeated, fix: "gc-transition"(), =>
  call void %p() [ "cfguardtarget"(ptr %p), "cfguardtarget"(ptr %p) ] ; error: bundle.repeated, fix: "cfguardtarget"(ptr %p), =>
  call void %p() [ "kcfi"(i32 1), "kcfi"(i32 1) ] ; error: bundle.repeated, fix: "kcfi"(i32 1), =>
  call void %p() [ "ptrauth"(i32 0, i64 0), "ptrauth"(i32 0, i64 0) ] ; error: bundle.repeated, fix: "ptrauth"(i32 0, i64 0), =>
  call ptr %p() [ "clang.arc.attachedcall"(ptr @objc_retainAutoreleasedReturnValue), "clang.arc.attachedcall"(ptr @objc_retainAutoreleasedReturnValue) ] ; error: bundle.repeated, fix: clang.arc.attachedcall => other
  ret void
cleanup:
  %pad = cleanuppad within none []
  call void %p() [ "funclet"(token %pad), "funclet"(token %pad) ] ; error: bundle.repeated, fix: "funclet"(token %pad), =>
  unreachable
}
