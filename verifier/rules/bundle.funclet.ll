define void @f(ptr %p) personality ptr null {
  ret void
cleanup:
  %pad = cleanuppad within none []
  call void %p() [ "funclet"() ] ; error: bundle.funclet, fix: "funclet"() => "funclet"(token %pad)
  call void %p() [ "funclet"(token none) ] ; error: bundle.funclet, fix: none => %pad
  unreachable
}
