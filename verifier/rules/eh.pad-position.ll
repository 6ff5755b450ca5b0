define void @entry() personality ptr null {
  cleanuppad within none [] ; error: eh.pad-position, fix: cleanuppad within none [] =>
  ret void
}
define void @late() personality ptr null {
  ret void
landing:
  fence seq_cst
  landingpad i32 cleanup ; error: eh.pad-position, fix: landingpad i32 cleanup =>
  unreachable
cleanup:
  fence seq_cst
  cleanuppad within none [] ; error: eh.pad-position, fix: cleanuppad within none [] =>
  unreachable
dispatch:
  fence acquire
  %switch = catchswitch within none [label %handler] unwind to caller ; error: eh.pad-position, fix: fence acquire =>
handler:
  fence release
  catchpad within %switch [] ; error: eh.pad-position, fix: fence release =>
  unreachable
}
