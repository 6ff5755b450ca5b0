define void @f() {
  musttail call fastcc void @f() ; error: musttail.convention, fix: fastcc =>
  ret void
}
