define void @f(ptr %p) {
  %v = load i8, ptr %p, !invariant.group !0 ; error: metadata.invariant-group-node, fix: !{!"vtable"} => !{}
  ret void
}

!0 = !{!"vtable"}
