define void @f(ptr %p) {
  call void %p(), !prof !{} ; error: prof.kind, fix: {} => {!"branch_weights", i32 1}
  call void %p(), !prof !{null, i32 1} ; error: prof.kind, fix: null => !"branch_weights"
  call void %p(), !prof !{i32 0, i32 1} ; error: prof.kind, fix: i32 0 => !"branch_weights"
  call void %p(), !prof !{!"branch_weights"} ; error: prof.kind, fix: "} => ", i32 1}
  call void %p(), !prof !{!"weights", i32 1} ; error: prof.kind, fix: "weights => "branch_weights
  ret void
}
