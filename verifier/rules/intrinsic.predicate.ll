define void @f(float %x, <4 x i32> %v, <4 x i1> %m, <4 x float> %w) {
  call i1 @llvm.experimental.constrained.fcmp(float %x, float %x, metadata !"eq", metadata !"fpexcept.strict") ; error: intrinsic.predicate, fix: "eq => "oeq
  call <4 x i1> @llvm.vp.fcmp(<4 x float> %w, <4 x float> %w, metadata !"eq", <4 x i1> %m, i32 4) ; error: intrinsic.predicate, fix: "eq => "oeq
  call <4 x i1> @llvm.vp.icmp(<4 x i32> %v, <4 x i32> %v, metadata !"oeq", <4 x i1> %m, i32 4) ; error: intrinsic.predicate, fix: "oeq => "eq
  ret void
}
