define void @branch() personality ptr null {
  ret void
dispatch:
  %switch = catchswitch within none [label %handler] unwind to caller
handler:
  catchpad within %switch [] ; error: funclet.catch-edge, fix: br label %handler => unreachable
  br label %handler
}
define void @unwind() personality ptr null {
  ret void
dispatch:
  %switch = catchswitch within none [label %own] unwind label %own ; error: funclet.catch-edge, fix: unwind label %own => unwind to caller
own:
  catchpad within %switch []
  unreachable
}
