; minimized, reaches 3309e1af 3309e1fe
target datalayout = "e-p:32:32:64:16-p3:64:32-f32:32:128"
%struct1 = type <{ i8, x86_fp80 }>
define i1 @f0(<vscale x 1 x i64> range(i64 0, 1) %arg2, %struct1 inreg %arg3, i16 %arg4) unnamed_addr sanitize_numerical_stability personality ptr @__gxx_personality_v0 {
entry:
  %v5 = sext <vscale x 1 x i1> undef to <vscale x 1 x i32>
  %v6 = insertelement <vscale x 4 x i16> zeroinitializer, i16 %arg4, i8 3
  %v7 = fptoui float 1000.0 to i32
  br label %live8
unused9:
  %caught10 = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %caught10
live8:
  invoke void @external15() to label %ok13 unwind label %pad12, !prof !0
pad12:
  %caught14 = landingpad { ptr, i32 } cleanup
  %v17 = tail call i16 @llvm.nvvm.neg.bf16(i16 -1)
  resume { ptr, i32 } %caught14
ok13:
  ret i1 poison
}
define void @f18(i8 range(i8 1, 0) %arg19) unnamed_addr {
entry:
  %v20 = bitcast <4 x ptr> splat (ptr null) to <4 x ptr>
  br label %b21
b21:
  %v27 = call <4 x i64> @llvm.x86.avx512.mask.pxor.q.256(<4 x i64> <i64 1, i64 3, i64 1, i64 1>, <4 x i64> insertelement (<4 x i64> undef, i64 -1, i32 0), <4 x i64> zeroinitializer, i8 0)
  indirectbr ptr null, [ptr @llvm.x86.avx512.mask.pxor.q.256, ptr @llvm.x86.avx512.mask.pxor.q.256], !prof !1
b22:
  %p29 = phi i8 [ %arg19, %b21 ]
  %v30 = va_arg ptr null, i16, !nosanitize !2
  br label %b24, !llvm.loop !3
b23:
  %v33 = call i64 asm "", "={ax},im,~{memory},~{dirflag}"(i64 21)
  unreachable
b24:
  %p34 = phi i32 [ undef, %b22 ]
  %v35 = load ptr, ptr zeroinitializer, !nonnull !4
  br i1 false, label %b25, label %b26
b25:
  %p37 = phi i32 [ %p34, %b24 ]
  %v38 = or disjoint i64 44, 1
  ret void
b26:
  %v39 = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v8i32.v8i32(<8 x i32> zeroinitializer, <8 x i32> zeroinitializer, <4 x float> <float 0x7FF4000000000000, float undef, float 0x7FF8000000000000, float 0x7FF0000000000000>, i32 4, i32 3, i32 0, i32 %p34, i32 0, i32 %p34)
  call void @llvm.amdgcn.s.prefetch.data.p0(ptr null, i32 0)
  ret void
}
declare i32 @__gxx_personality_v0(...)
declare void @external15()
!0 = !{!"branch_weights", !"expected", i32 7}
declare i16 @llvm.nvvm.neg.bf16(i16)
declare <4 x i64> @llvm.x86.avx512.mask.pxor.q.256(<4 x i64>, <4 x i64>, <4 x i64>, i8)
!1 = !{!"branch_weights", i32 9, i32 9}
!2 = !{}
!3 = distinct !{!3}
!4 = !{}
declare <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v8i32.v8i32(<8 x i32>, <8 x i32>, <4 x float>, i32, i32, i32, i32, i32, i32)
declare void @llvm.amdgcn.s.prefetch.data.p0(ptr, i32)
