; reaches 5e09fbcb
%struct18 = type { }
@g0 = common global i32 zeroinitializer
define void @f1(i16 %arg2, i16 %arg3) {
  %v4 = call i16 @llvm.nvvm.fmax.ftz.nan.bf16(i16 -1, i16 %arg3)
  ret void
}
define i32 @f5(i1 %arg6) unnamed_addr #7 {
entry:
  %v8 = fsub reassoc float 0x7FF4000000000000, poison
  %v9 = call <3 x float> @llvm.vector.splice.right.v3f32(<3 x float> zeroinitializer, <3 x float> zeroinitializer, i32 u0xFF)
  %v10 = inttoptr i64 17 to ptr, !nofree !11
  br label %b12
b12:
  %v16 = udiv exact i32 2, 2
  switch i32 %v16, label %b13 [ i32 1, label %b13 i32 -1, label %b14 ], !prof !17
b13:
  %v19 = va_arg ptr %v10, %struct18
  br i1 %arg6, label %b14, label %b15
b14:
  %p20 = phi float [ 1.0e+3, %b12 ], [ -2.5, %b13 ]
  %v21 = mul i32 %v16, %v16
  ret i32 2
b15:
  %p22 = phi i32 [ 127, %b13 ]
  %v23 = call i16 @llvm.amdgcn.image.atomic.sub.cube.i16.i32.f64(i16 poison, i32 %v16, i32 %v16, i32 %v16, double undef, i32 1, i32 0)
  ret i32 %p22
}
declare i16 @llvm.nvvm.fmax.ftz.nan.bf16(i16, i16)
attributes #7 = { nounwind hybrid_patchable }
declare <3 x float> @llvm.vector.splice.right.v3f32(<3 x float>, <3 x float>, i32)
!11 = !{}
!17 = !{!"branch_weights", i32 1, i32 1, i32 5}
declare i16 @llvm.amdgcn.image.atomic.sub.cube.i16.i32.f64(i16, i32, i32, i32, double, i32, i32)
