declare ptr @objc_retain(ptr)
declare ptr @objc_claimAutoreleasedReturnValue(ptr)
define void @f(ptr %p, ptr %q) {
  call i32 %p() [ "clang.arc.attachedcall"(ptr @objc_claimAutoreleasedReturnValue) ] ; error: bundle.attached-call, fix: i32 => ptr
  call ptr %p() [ "clang.arc.attachedcall"(ptr %q) ] ; error: bundle.attached-call, fix: %q => @objc_claimAutoreleasedReturnValue
  call ptr %p() [ "clang.arc.attachedcall"(ptr @objc_retain) ] ; error: bundle.attached-call, fix: retain => claimAutoreleasedReturnValue
  ret void
}
