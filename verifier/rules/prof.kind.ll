define void @f(ptr %p) {
  call void %p(), !prof !{} ; error: prof.kind, mend: {} => {!"branch_weights", i32 1}
  call void %p(), !prof !{null, i32 1} ; error: prof.kind, mend: null => !"branch_weights"
  call void %p(), !prof !{i32 0, i32 1} ; error: prof.kind, mend: i32 0 => !"branch_weights"
  call void %p(), !prof !{!"branch_weights"} ; error: prof.kind, mend: "} => ", i32 1}
  call void %p(), !prof !{!"weights", i32 1} ; error: prof.kind, mend: "weights => "branch_weights
  ret void
}
