declare ptr @objc_retainAutoreleasedReturnValue(ptr)
define void @f(ptr %p) personality ptr null {
  call void %p() [ "deopt"(), "deopt"() ] ; error: bundle.repeated, mend: "deopt"(), =>
  call void %p() [ "gc-live"(), "gc-live"() ] ; error: bundle.repeated, mend: "gc-live"(), =>
  call void %p() [ "gc-transition"(), "gc-transition"() ] ; error: bundle.repeated, mend: "gc-transition"(), =>
  call void %p() [ "cfguardtarget"(ptr %p), "cfguardtarget"(ptr %p) ] ; error: bundle.repeated, mend: "cfguardtarget"(ptr %p), =>
  call void %p() [ "kcfi"(i32 1), "kcfi"(i32 1) ] ; error: bundle.repeated, mend: "kcfi"(i32 1), =>
  call void %p() [ "ptrauth"(i32 0, i64 0), "ptrauth"(i32 0, i64 0) ] ; error: bundle.repeated, mend: "ptrauth"(i32 0, i64 0), =>
  call ptr %p() [ "clang.arc.attachedcall"(ptr @objc_retainAutoreleasedReturnValue), "clang.arc.attachedcall"(ptr @objc_retainAutoreleasedReturnValue) ] ; error: bundle.repeated, mend: clang.arc.attachedcall => other
  ret void
cleanup:
  %pad = cleanuppad within none []
  call void %p() [ "funclet"(token %pad), "funclet"(token %pad) ] ; error: bundle.repeated, mend: "funclet"(token %pad), =>
  unreachable
}
