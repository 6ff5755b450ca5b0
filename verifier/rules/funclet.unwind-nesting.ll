define void @f(ptr %p) personality ptr null {
  invoke void %p() to label %exit unwind label %outer
outer:
  %around = cleanuppad within none []
  invoke void %p() [ "funclet"(token %around) ] to label %exit unwind label %outer ; error: funclet.unwind-nesting, fix: %outer => %other
outside:
  invoke void %p() to label %exit unwind label %inner ; error: funclet.unwind-nesting, fix: %inner => %outer
inner:
  cleanuppad within %around []
  unreachable
other:
  %unused = cleanuppad within none []
  cleanupret from %unused unwind label %nested ; error: funclet.unwind-nesting, fix: label %nested => to caller
nested:
  cleanuppad within %unused []
  unreachable
exit:
  unreachable
}
define void @circle() personality ptr null {
  ret void
dispatch:
  %switch = catchswitch within %catch [label %handler] unwind label %cleanup ; error: funclet.unwind-nesting, fix: %catch => none
handler:
  %catch = catchpad within %switch []
  unreachable
cleanup:
  cleanuppad within none []
  unreachable
}
