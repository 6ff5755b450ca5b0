define void @siblings() personality ptr null {
  ret void
left:
  %a = cleanuppad within none [] ; error: funclet.cycle, fix: unwind label %left => unwind to caller
  cleanupret from %a unwind label %right
right:
  %b = cleanuppad within none []
  cleanupret from %b unwind label %left
}
define void @nested() personality ptr null {
  ret void
dead:
  %own = cleanuppad within %own [] ; error: funclet.cycle, fix: within %own => within none
  unreachable
}
define void @argument() personality ptr null {
  ret void
outer:
  %around = cleanuppad within none []
  unreachable
inner:
  %twice = cleanuppad within %around [token %around] ; error: funclet.cycle, fix: token %around =>
  unreachable
}
