define void @f() {
  musttail call fastcc void @f() ; error: musttail.convention, mend: fastcc =>
  ret void
}
