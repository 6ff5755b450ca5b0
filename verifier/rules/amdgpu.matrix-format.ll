define void @f(<4 x i32> %v, <4 x float> %w) {
  call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<3 x i32> poison, <4 x i32> %v, <4 x float> %w, i32 4, i32 4, i32 0, i32 0, i32 0, i32 0) ; error: amdgpu.matrix-format, fix: <3 => <4
  call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<4 x i32> %v, <3 x i32> poison, <4 x float> %w, i32 4, i32 4, i32 0, i32 0, i32 0, i32 0) ; error: amdgpu.matrix-format, fix: <3 => <4
  call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<4 x i32> %v, <4 x i32> %v, <4 x float> %w, i32 5, i32 4, i32 0, i32 0, i32 0, i32 0) ; error: amdgpu.matrix-format, fix: i32 5 => i32 4
  call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<4 x i32> %v, <4 x i32> %v, <4 x float> %w, i32 4, i32 5, i32 0, i32 0, i32 0, i32 0) ; error: amdgpu.matrix-format, fix: i32 5 => i32 4
  call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<4 x i32> %v, <4 x i32> %v, <4 x float> %w, i32 2, i32 4, i32 0, i32 0, i32 0, i32 0) ; error: amdgpu.matrix-format, fix: i32 2 => i32 4
  call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4(i32 5, <8 x i32> poison, i32 4, <8 x i32> poison, i16 0, <8 x float> poison) ; error: amdgpu.matrix-format, fix: i32 5 => i32 4
  call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4(i32 4, <7 x i32> poison, i32 4, <8 x i32> poison, i16 0, <8 x float> poison) ; error: amdgpu.matrix-format, fix: <7 => <8
  call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4(i32 4, <8 x i32> poison, i32 4, <7 x i32> poison, i16 0, <8 x float> poison) ; error: amdgpu.matrix-format, fix: <7 => <8
  ret void
}
