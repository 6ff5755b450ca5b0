declare void @g()

define void @f(double %x) strictfp {
  %sum = call double @llvm.experimental.constrained.fadd.f64(double %x, double %x, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  call void @g() ; error: strictfp.call, fix: () => () strictfp
  ret void
}
