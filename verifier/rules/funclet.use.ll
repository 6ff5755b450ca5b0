define void @f() personality ptr null {
  ret void
cleanup:
  %pad = cleanuppad within none []
  bitcast token %pad to token ; error: funclet.use, fix: %pad => none
  unreachable
}
