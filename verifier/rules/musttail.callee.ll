define void @f() {
  musttail call void asm "", ""() ; error: musttail.callee, fix: musttail =>
  ret void
}
