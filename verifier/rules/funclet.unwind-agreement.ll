define void @f(ptr %p) personality ptr null {
  ret void
cleanup:
  %pad = cleanuppad within none []
  invoke void %p() [ "funclet"(token %pad) ] to label %done unwind label %next
done:
  cleanupret from %pad unwind to caller ; error: funclet.unwind-agreement, fix: to caller => label %next
dispatch:
  %switch = catchswitch within none [label %handler] unwind to caller ; error: funclet.unwind-agreement, fix: to caller => label %next
handler:
  %catch = catchpad within %switch []
  invoke void %p() [ "funclet"(token %catch) ] to label %exit unwind label %next
next:
  cleanuppad within none []
  unreachable
exit:
  unreachable
}
