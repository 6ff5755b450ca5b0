define void @f(float %a) {
  %r = call double @llvm.fptrunc.round(float %a, metadata !"round.upward") ; error: intrinsic.rounding-width, fix: double => half
  ret void
}
