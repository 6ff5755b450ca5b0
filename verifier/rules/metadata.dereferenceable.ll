define void @f(ptr %p) {
  load i64, ptr %p, !dereferenceable !{i64 8} ; error: metadata.dereferenceable, fix: load i64 => load ptr
  call ptr %p(), !dereferenceable !{i64 8} ; error: metadata.dereferenceable, fix: call ptr %p() => load ptr, ptr %p
  load ptr, ptr %p, !dereferenceable_or_null !{} ; error: metadata.dereferenceable, fix: {} => {i64 8}
  load ptr, ptr %p, !dereferenceable !{i32 8} ; error: metadata.dereferenceable, fix: i32 => i64
  ret void
}
