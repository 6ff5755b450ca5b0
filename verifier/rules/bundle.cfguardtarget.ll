define void @f(ptr %p, ptr %q) {
  call void %p() [ "cfguardtarget"() ] ; error: bundle.cfguardtarget, fix: "() => "(ptr %q)
  ret void
}
