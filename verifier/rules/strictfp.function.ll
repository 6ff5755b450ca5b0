define void @f(double %x) { ; error: strictfp.function, fix: ) { => ) strictfp {
  %sum = call double @llvm.experimental.constrained.fadd.f64(double %x, double %x, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret void
}
