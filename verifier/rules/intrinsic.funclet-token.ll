declare i32 @__CxxFrameHandler3(...)
define void @f(ptr %p) personality ptr @__CxxFrameHandler3 {
  invoke void %p() to label %exit unwind label %cleanup
cleanup:
  %pad = cleanuppad within none []
  call void @llvm.objc.release(ptr %p) ; error: intrinsic.funclet-token, fix: %p) => %p) [ "funclet"(token %pad) ]
  cleanupret from %pad unwind to caller
exit:
  ret void
}
