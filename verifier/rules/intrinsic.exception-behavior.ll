define void @f(float %x) {
  call float @llvm.experimental.constrained.ceil(float %x, metadata !"strict") ; error: intrinsic.exception-behavior, fix: "strict => "fpexcept.strict
  ret void
}
