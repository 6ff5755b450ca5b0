define void @f(ptr %p, ptr %q) {
  call void %p() [ "cfguardtarget"() ] ; error: bundle.cfguardtarget, mend: "() => "(ptr %q)
  ret void
}
