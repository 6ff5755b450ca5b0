; reaches b62772bd
target triple = "x86_64-unknown-linux-gnu"
define void @f0(<8 x i32> %arg1) {
  %v2 = call <8 x float> @llvm.x86.avx.cvtdq2.ps.256(<8 x i32> %arg1)
  %v3 = call <8 x float> @llvm.x86.avx.cvtdq2.ps.256(<8 x i32> zeroinitializer)
  ret void
}
define i64 @f4() {
  ret i64 bitcast (i64 0 to i64)
}
declare amdgpu_gfx_whole_wave i32 @wave5(i1, i32 inreg)
define void @f6(ptr %unknown) {
  %v7 = call i32 (ptr, ...) @llvm.amdgcn.call.whole.wave.i32.p0(ptr @wave5, i32 inreg 1)
  %1 = sub nsw i64 undef, poison
  ret void
}
define private dso_local float @f8(<1 x i32> %arg9, i32 inreg %arg10) local_unnamed_addr nounwind sanitize_hwaddress {
entry:
  %v12 = call <4 x float> @llvm.matrix.multiply.v4f32.v6f32.v6f32(<6 x float> splat (float 0.0), <6 x float> zeroinitializer, i32 2, i32 3, i32 2)
  %v13 = call <4 x float> @llvm.matrix.multiply.v4f32.v6f32.v6f32(<6 x float> undef, <6 x float> zeroinitializer, i32 2, i32 3, i32 2)
  ret float -2.5
}
declare <8 x float> @llvm.x86.avx.cvtdq2.ps.256(<8 x i32>)
declare i32 @llvm.amdgcn.call.whole.wave.i32.p0(ptr, ...)
declare <4 x float> @llvm.matrix.multiply.v4f32.v6f32.v6f32(<6 x float>, <6 x float>, i32, i32, i32)
