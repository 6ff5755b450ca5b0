define void @f() personality ptr null {
  ret void
empty:
  landingpad i32 ; error: eh.clauses, fix: i32 => i32 cleanup
  unreachable
number:
  landingpad i32 catch i32 1 ; error: eh.clauses, fix: i32 1 => ptr null
  unreachable
undefined:
  landingpad i32 filter [1 x ptr] undef ; error: eh.clauses, fix: undef => zeroinitializer
  unreachable
}
