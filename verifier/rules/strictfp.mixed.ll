define void @f(double %x) strictfp {
  %sum = call double @llvm.experimental.constrained.fadd.f64(double %x, double %x, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  %negated = fsub double -0.0, %sum ; error: strictfp.mixed, fix: fsub double -0.0, => fneg double
  ret void
}
