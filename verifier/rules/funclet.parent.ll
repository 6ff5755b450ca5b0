define void @f() personality ptr null {
  %token = call token @llvm.coro.save(ptr null)
  ret void
cleanup:
  cleanuppad within %token [] ; error: funclet.parent, fix: %token => none
  unreachable
dispatch:
  %switch = catchswitch within %token [label %handler] unwind to caller ; error: funclet.parent, fix: %token => none
handler:
  catchpad within %switch []
  unreachable
stray:
  catchpad within %token [] ; error: funclet.parent, fix: %token => %switch
  unreachable
}
