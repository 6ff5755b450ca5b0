define void @f(ptr %p) {
  call void %p() [ "preallocated"() ] ; error: bundle.preallocated, mend: preallocated => other
  call void %p() [ "preallocated"(token none) ] ; error: bundle.preallocated, mend: preallocated => other
  ret void
}
