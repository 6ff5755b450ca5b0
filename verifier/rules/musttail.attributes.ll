define void @f(ptr %p) {
  musttail call void @f(ptr inreg %p) ; error: musttail.attributes, fix: inreg =>
  ret void
}
