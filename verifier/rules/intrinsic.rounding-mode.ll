define void @f(float %x) {
  call float @llvm.experimental.constrained.sqrt(float %x, metadata !"round.up", metadata !"fpexcept.strict") ; error: intrinsic.rounding-mode, mend: round.up => round.upward
  call half @llvm.fptrunc.round(float %x, metadata !"round.dynamic") ; error: intrinsic.rounding-mode, mend: dynamic => upward
  call half @llvm.fptrunc.round(float %x, metadata i32 0) ; error: intrinsic.rounding-mode, mend: i32 0 => !"round.upward"
  ret void
}
