define void @f() personality ptr null {
  br label %cleanup ; error: funclet.unwind-edge, mend: br label %cleanup => ret void
cleanup:
  cleanuppad within none []
  unreachable
}
