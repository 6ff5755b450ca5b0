define void @f(ptr %p) {
  call void %p(), !prof !{!"branch_weights", float 1.0} ; error: prof.weight, fix: float 1.0 => i32 1
  call void %p(), !prof !{!"branch_weights", null} ; error: prof.weight, fix: null => i32 1
  ret void
}
