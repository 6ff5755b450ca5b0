define void @f(float %x, double %d, <4 x i32> %v, <4 x i1> %m, <4 x float> %w) {
  call double @llvm.experimental.constrained.fpext(double %d, metadata !"fpexcept.strict") ; error: intrinsic.conversion, fix: double %d => float %x
  call double @llvm.experimental.constrained.fptrunc(float %x, metadata !"round.dynamic", metadata !"fpexcept.strict") ; error: intrinsic.conversion, fix: double => half
  call i32 @llvm.experimental.constrained.fptosi(<4 x float> %w, metadata !"fpexcept.strict") ; error: intrinsic.conversion, fix: i32 => <4 x i32>
  call <2 x i32> @llvm.experimental.constrained.fptosi(<4 x float> %w, metadata !"fpexcept.strict") ; error: intrinsic.conversion, fix: <2 => <4
  call <2 x i8> @llvm.vp.trunc(<4 x i32> %v, <2 x i1> poison, i32 4) ; error: intrinsic.conversion, fix: <4 x i32> %v => <2 x i32> poison
  call <4 x i8> @llvm.vp.trunc(<4 x float> %w, <4 x i1> %m, i32 4) ; error: intrinsic.conversion, fix: trunc => fptosi
  call <4 x i64> @llvm.vp.trunc(<4 x i32> %v, <4 x i1> %m, i32 4) ; error: intrinsic.conversion, fix: trunc => zext
  call <4 x i64> @llvm.vp.zext(<4 x float> %w, <4 x i1> %m, i32 4) ; error: intrinsic.conversion, fix: zext => fptoui
  call <4 x i8> @llvm.vp.sext(<4 x i32> %v, <4 x i1> %m, i32 4) ; error: intrinsic.conversion, fix: sext => trunc
  call <4 x i8> @llvm.vp.fptosi(<4 x i32> %v, <4 x i1> %m, i32 4) ; error: intrinsic.conversion, fix: fptosi => trunc
  call <4 x half> @llvm.vp.sitofp(<4 x float> %w, <4 x i1> %m, i32 4) ; error: intrinsic.conversion, fix: sitofp => fptrunc
  call <4 x half> @llvm.vp.fptrunc(<4 x i32> %v, <4 x i1> %m, i32 4) ; error: intrinsic.conversion, fix: fptrunc => sitofp
  call <4 x double> @llvm.vp.fptrunc(<4 x float> %w, <4 x i1> %m, i32 4) ; error: intrinsic.conversion, fix: fptrunc => fpext
  call <4 x double> @llvm.vp.fpext(<4 x i32> %v, <4 x i1> %m, i32 4) ; error: intrinsic.conversion, fix: fpext => sitofp
  call <4 x half> @llvm.vp.fpext(<4 x float> %w, <4 x i1> %m, i32 4) ; error: intrinsic.conversion, fix: fpext => fptrunc
  call <4 x i64> @llvm.vp.ptrtoint(<4 x i32> %v, <4 x i1> %m, i32 4) ; error: intrinsic.conversion, fix: ptrtoint => zext
  call <4 x i64> @llvm.vp.inttoptr(<4 x i32> %v, <4 x i1> %m, i32 4) ; error: intrinsic.conversion, fix: inttoptr => zext
  ret void
}
