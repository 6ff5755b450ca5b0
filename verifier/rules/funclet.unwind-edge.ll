define void @f() personality ptr null {
  br label %cleanup ; error: funclet.unwind-edge, fix: br label %cleanup => ret void
cleanup:
  cleanuppad within none []
  unreachable
}
