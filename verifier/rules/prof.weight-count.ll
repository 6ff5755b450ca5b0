define void @f(ptr %p, i1 %c) personality ptr null {
  fence acquire, !prof !{!"branch_weights", i32 1} ; error: prof.weight-count, fix: fence acquire => call void %p()
  select i1 %c, i8 0, i8 1, !prof !{!"branch_weights", i32 1} ; error: prof.weight-count, fix: i32 1 => i32 1, i32 9
  invoke void %p() to label %exit unwind label %landing, !prof !{!"branch_weights", i32 1, i32 2, i32 3} ; error: prof.weight-count, fix: , i32 3 =>
landing:
  landingpad i32 cleanup
  ret void
exit:
  ret void
}
