; minimized, reaches 2f8bf88a 2f8bfc45 2f8bfc52
!0 = !DISubrange(count: -1)
!1 = !DISubrange(count: i128 -1)
define void @_f0.d61(<16 x i32> %arg1, <16 x i32> %arg2, i32 %arg3, <16 x i32> %arg4, i16 %arg5) {
  %v6 = tail call <16 x i32> @llvm.x86.avx512.mask.valign.d.512(<16 x i32> %arg1, <16 x i32> undef, i32 53, <16 x i32> %arg4, i16 %arg5)
  %v7 = tail call <16 x i32> @llvm.x86.avx512.mask.valign.d.512(<16 x i32> zeroinitializer, <16 x i32> %arg4, i32 15, <16 x i32> %arg2, i16 %arg5)
  ret void
}
define inreg {} @_f8.d61(i32 %arg9) unnamed_addr nounwind uwtable {
entry:
  %v11 = call i64 @_external12.d61(), !range !2
  %v14 = icmp samesign ule ptr null, null
  %v15 = call i32 asm sideeffect "mov $0, $1", "ax}^Y"()
  ret {} undef
}
define internal dso_local i32 @_f16.d61(<4 x half> inreg %arg17, ptr %arg18) unnamed_addr partition "part" {
entry:
  %v19 = call float @_external20.d61(float -2.5) "vector-function-abi-variant"="_ZGV_LLVM_N2v_f(vector_f)"
  %v21 = icmp samesign ne <4 x ptr> zeroinitializer, undef
  call void @llvm.reloc.none(metadata !"symbol")
  ret i32 0
}
declare <16 x i32> @llvm.x86.avx512.mask.valign.d.512(<16 x i32>, <16 x i32>, i32, <16 x i32>, i16)
declare i64 @_external12.d61()
!2 = !{i64 0, i64 8}
declare float @_external20.d61(float)
declare void @llvm.reloc.none(metadata)
