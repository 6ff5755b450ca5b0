define void @f() {
  musttail call void asm "", ""() ; error: musttail.callee, mend: musttail =>
  ret void
}
