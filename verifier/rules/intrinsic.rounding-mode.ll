define void @f(float %x) {
  call float @llvm.experimental.constrained.sqrt(float %x, metadata !"round.up", metadata !"fpexcept.strict") ; error: intrinsic.rounding-mode, fix: round.up => round.upward
  call half @llvm.fptrunc.round(float %x, metadata !"round.dynamic") ; error: intrinsic.rounding-mode, fix: dynamic => upward
  call half @llvm.fptrunc.round(float %x, metadata i32 0) ; error: intrinsic.rounding-mode, fix: i32 0 => !"round.upward"
  ret void
}
