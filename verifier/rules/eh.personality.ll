define void @f() {
  resume i32 0 ; error: eh.personality, fix: resume i32 0 => unreachable
landing:
  landingpad i32 cleanup ; error: eh.personality, fix: landingpad i32 cleanup =>
  unreachable
cleanup:
  cleanuppad within none [] ; error: eh.personality, fix: cleanuppad within none [] =>
  unreachable
}
