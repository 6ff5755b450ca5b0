define void @f(ptr %p) personality ptr null {
  invoke void %p() to label %exit unwind label %plain ; error: eh.unwind-target, fix: %plain => %cleanup
cleanup:
  %pad = cleanuppad within none []
  cleanupret from %pad unwind label %plain ; error: eh.unwind-target, fix: label %plain => to caller
dispatch:
  %switch = catchswitch within none [label %handler] unwind label %plain ; error: eh.unwind-target, fix: label %plain => to caller
handler:
  catchpad within %switch []
  unreachable
plain:
  unreachable
exit:
  ret void
}
