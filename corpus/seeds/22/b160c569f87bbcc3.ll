; reaches b625dd78
define void @f0(<4 x float> %arg1) {
  %v2 = call fast float @llvm.experimental.vector.reduce.fmax.f32.v4f32(<4 x float> %arg1)
  %v3 = call float @llvm.experimental.vector.reduce.fmax.f32.v4f32(<4 x float> %arg1)
  ret void
}
define void @f4(target("spirv.Image", float, 1) noundef %arg5, {} %arg6, ptr noundef %arg7) memory(argmem: readwrite) gc "coreclr" personality ptr @__gxx_personality_v0 {
entry:
  call void %arg7(), !memprof !3, !callsite !4
  %token13 = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 7, i32 16, ptr elementtype(i24 (i8)) @external14, i32 1, i32 2, i8 1, i32 0, i32 0)
  %v15 = call i24 @llvm.experimental.gc.result.i24(token %token13)
  ret void
}
declare float @llvm.experimental.vector.reduce.fmax.f32.v4f32(<4 x float>)
declare i32 @__gxx_personality_v0(...)
!0 = !{i64 4, i64 6}
!1 = !{i64 1, i64 2}
!2 = !{!0, !"notcold", !1}
!3 = !{!2}
!4 = !{i64 2}
declare i24 @external14(i8)
declare token @llvm.experimental.gc.statepoint.p0(i64, i32, ptr, i32, i32, ...)
declare i24 @llvm.experimental.gc.result.i24(token)
