define void @f(ptr %p) {
  load i64, ptr %p, !align !{i64 8} ; error: metadata.align, fix: load i64 => load ptr
  call ptr %p(), !align !{i64 8} ; error: metadata.align, fix: call ptr %p() => load ptr, ptr %p
  load ptr, ptr %p, !align !{} ; error: metadata.align, fix: {} => {i64 8}
  load ptr, ptr %p, !align !{i32 8} ; error: metadata.align, fix: i32 => i64
  load ptr, ptr %p, !align !{i64 3} ; error: metadata.align, fix: 3 => 4
  load ptr, ptr %p, !align !{i64 8589934592} ; error: metadata.align, fix: 8589934592 => 4294967296
  ret void
}
