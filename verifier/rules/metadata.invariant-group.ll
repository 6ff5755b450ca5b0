define void @f(ptr %p) {
  fence acquire, !invariant.group !{} ; error: metadata.invariant-group, fix: fence acquire => load i8, ptr %p
  ret void
}
