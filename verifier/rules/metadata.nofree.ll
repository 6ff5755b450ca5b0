define void @f(ptr %p, i32 %i, i64 %l) {
  add i32 %i, 1, !nofree !{} ; error: metadata.nofree, fix: add i32 %i, 1 => inttoptr i64 %l to ptr
  load ptr, ptr %p, !nofree !{} ; error: metadata.nofree, fix: load ptr, ptr %p => inttoptr i64 %l to ptr
  inttoptr i64 %l to ptr, !nofree !{i1 true} ; error: metadata.nofree, fix: i1 true =>
  ret void
}
