define void @f(ptr %p) {
  load i64, ptr %p, !nonnull !{} ; error: metadata.nonnull, fix: i64 => ptr
  call ptr %p(), !nonnull !{} ; error: metadata.nonnull, fix: call ptr %p() => load ptr, ptr %p
  load ptr, ptr %p, !nonnull !{i1 true} ; error: metadata.nonnull, fix: i1 true =>
  ret void
}
