define void @f(ptr %p) {
  call void %p() [ "kcfi"() ] ; error: bundle.kcfi, fix: "() => "(i32 1)
  call void %p() [ "kcfi"(i64 1) ] ; error: bundle.kcfi, fix: i64 => i32
  ret void
}
