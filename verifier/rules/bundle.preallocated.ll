define void @f(ptr %p) {
  call void %p() [ "preallocated"() ] ; error: bundle.preallocated, fix: preallocated => other
  call void %p() [ "preallocated"(token none) ] ; error: bundle.preallocated, fix: preallocated => other
  ret void
}
