define void @f() {
  resume i32 0 ; error: eh.personality, mend: resume i32 0 => unreachable
landing:
  landingpad i32 cleanup ; error: eh.personality, mend: landingpad i32 cleanup =>
  unreachable
cleanup:
  cleanuppad within none [] ; error: eh.personality, mend: cleanuppad within none [] =>
  unreachable
}
