; reaches b9b21711 b9b21718
  %v8 = call i128 @external9(), !range !2
  %v8 = call i128 @external9(), !range !2
  %v8 = call i128 @external9(), !range !2
  %v8 = call i128 @external9(), !range !2
  %v8 = call i128 @external9(), !range !2
  %v8 = call i128 @external9(), !range !2
  %v8 = call i128 @external9(), !range !2
  %v8 = call i128 @external9(), !range !2
define target("spirv.Image", float, 1) @f0(float %arg1, ptr %arg2) gc "custom" !prof !0 {
entry:
  %v4 = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v8i32.v8i32(<8 x i32> zeroinitializer, <8 x i32> zeroinitializer, <4 x float> zeroinitializer, i32 2, i32 2, i32 0, i32 -1, i32 0, i32 8388608)
  %v5 = call afn <4 x float> @external6(<4 x float> %v4) nocreateundeforpoison, !fpmath !1
  %v8 = call i128 @external9(), !range !2
  ret target("spirv.Image", float, 1) poison
}
!0 = !{!"function_entry_count", i64 100}
declare <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v8i32.v8i32(<8 x i32>, <8 x i32>, <4 x float>, i32, i32, i32, i32, i32, i32)
declare <4 x float> @external6(<4 x float>)
!1 = !{float 2.5}
declare i128 @external9()
!2 = !{i128 40, i128 41, i128 44, i128 46, i128 48, i128 50, i128 52, i128 53, i128 56, i128 57, i128 60, i128 61, i128 64, i128 65, i128 68, i128 69, i128 72, i128 74}
