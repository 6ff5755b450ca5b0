; reaches b6277534
define linkonce dllexport i33 @f0(i1 range(i1 0, 1) %arg1, target("spirv.Type", i8, 1, 4, 32) inreg %arg2, i32 %arg3) unnamed_addr noinline optnone gc "coreclr" personality ptr @__gxx_personality_v0 !type !4 !section_prefix !5 {
entry:
  call void @llvm.unheard.of(metadata !{}, token none)
  br label %b6
b6:
  %v8 = call <4 x i32> @llvm.vp.fptosi.v4i32.v4f32(<4 x float> shufflevector (<4 x float> undef, <4 x float> splat (float 0.0), <4 x i32> zeroinitializer), <4 x i1> zeroinitializer, i32 %arg3)
  switch i64 2, label %b7 [ i64 1, label %b7 i64 -1, label %b7 ]
b7:
  %p9 = phi <3 x float> [ insertelement (<3 x float> undef, float 0.0, i32 0), %b6 ], [ insertelement (<3 x float> undef, float 0.0, i32 0), %b6 ], [ insertelement (<3 x float> undef, float 0.0, i32 0), %b6 ]
  %v10 = call <8 x i64> @llvm.x86.avx512.movntdqa(ptr null)
  %v11 = call i16 @llvm.x86.avx512.kand.w(i16 1, i16 undef)
  %token12 = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 7, i32 0, ptr elementtype(void ()) @external14, i32 0, i32 1, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) null), "deopt"(i32 1) ]
  %v15 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %token12, i32 0, i32 0)
  %token16 = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 7, i32 16, ptr elementtype(ptr (ptr)) @external17, i32 1, i32 0, ptr null, i32 0, i32 0)
  %v18 = call ptr @llvm.experimental.gc.result.p0(token %token16)
  ret i33 2
}
declare i32 @__gxx_personality_v0(...)
!4 = !{i64 0, !"id"}
!5 = !{!"function_section_prefix", !"hot"}
declare void @llvm.unheard.of(metadata, token)
declare <4 x i32> @llvm.vp.fptosi.v4i32.v4f32(<4 x float>, <4 x i1>, i32)
declare <8 x i64> @llvm.x86.avx512.movntdqa(ptr)
declare i16 @llvm.x86.avx512.kand.w(i16, i16)
declare void @external14()
declare token @llvm.experimental.gc.statepoint.p0(i64, i32, ptr, i32, i32, ...)
declare ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token, i32, i32)
declare ptr @external17(ptr)
declare ptr @llvm.experimental.gc.result.p0(token)
