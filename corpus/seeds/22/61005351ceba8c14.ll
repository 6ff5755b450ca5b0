; reaches 602cf91a
$group1 = comdat largest
declare !type !1 i32 @print0(ptr, ...) "modular-format"="printf,1,2,impl,name,float"
define void @member2() comdat($"group1\) {
  ret void
}
define <3 x i1> @f4(i32 %arg5, i64 %arg6) unnamed_addr cold {
entry:
  %v7 = call ptr @llvm.preserve.array.access.index.p0.p0(ptr elementtype(i8) null, i32 1, i32 -1)
  call void @llvm.aarch64.range.prefetch(ptr poison, i32 1, i32 1, i64 -128)
  %v8 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 elementtype(double) 2, <16 x i32> zeroinitializer, i32 1, <16 x i32> splat (i32 1), i16 0, <8 x float> splat (float 1.0))
  ret <3 x i1> splat (i1 false)
}
!0 = !{!"compiler"}
declare ptr @llvm.preserve.array.access.index.p0.p0(ptr, i32, i32)
declare void @llvm.aarch64.range.prefetch(ptr, i32, i32, i64)
declare <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32, <16 x i32>, i32, <16 x i32>, i16, <8 x float>)
!llvm.ident = !{!0}
!1 = !{!0, !2}
!2 = !{null}
