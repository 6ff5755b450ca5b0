define void @f() personality ptr null {
  ret void
first:
  landingpad i32 cleanup
  resume i8 0 ; error: eh.exception-type, fix: i8 => i32
second:
  landingpad i64 cleanup ; error: eh.exception-type, fix: i64 => i32
  unreachable
}
