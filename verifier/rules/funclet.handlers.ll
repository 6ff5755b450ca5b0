define void @f() personality ptr null {
  ret void
dispatch:
  %switch = catchswitch within none [label %handler, label %plain] unwind to caller ; error: funclet.handlers, fix: , label %plain =>
handler:
  catchpad within %switch []
  unreachable
plain:
  unreachable
}
