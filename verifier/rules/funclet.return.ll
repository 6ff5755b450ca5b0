define void @f() personality ptr null {
  ret void
cleanup:
  %pad = cleanuppad within none []
  cleanupret from none unwind to caller ; error: funclet.return, fix: none => %pad
catch:
  catchret from none to label %catch ; error: funclet.return, fix: catchret from none to => br
}
