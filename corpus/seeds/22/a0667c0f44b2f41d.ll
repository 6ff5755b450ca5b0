; minimized, reaches 2f7d0249
define void @f0(<32 x i16> %arg1, <32 x i16> %arg2, <32 x i16> %arg3, i32 %arg4) {
  %v5 = call <32 x i16> @llvm.x86.avx512.mask.pmaxu.w.512(<32 x i16> %arg1, <32 x i16> %arg2, <32 x i16> %arg1, i32 -1)
  %v6 = call <32 x i16> @llvm.x86.avx512.mask.pmaxu.w.512(<32 x i16> %v5, <32 x i16> %v5, <32 x i16> zeroinitializer, i32 %arg4)
  ret void
}
define x86_intrcc void @handler7(ptr byval(i1) %frame) {
  ret void
}
define void @f8(<8 x i32> %arg9, <8 x i32> %arg10) {
  %v11 = tail call <8 x i32> @llvm.x86.avx512.prorv.d.256(<8 x i32> %arg10, <8 x i32> %arg10)
  ret void
}
define private dso_local noundef ptr @f12(x86_fp80 nofpclass(sub) %arg13) personality ptr @rust_eh_personality {
entry:
  br label %b14
b14:
  %v19 = call i32 @llvm.arm.stlex.p0(i32 -1, ptr elementtype(i32) null)
  switch i32 %v19, label %b15 [
    i32 1, label %b16
    i32 2, label %b17
  ]
b15:
  %p20 = phi x86_fp80 [ %arg13, %b14 ], [ %arg13, %b16 ], [ zeroinitializer, %b17 ]
  %p21 = phi i32 [ %v19, %b14 ], [ %v19, %b16 ], [ undef, %b17 ]
  call void @llvm.amdgcn.s.prefetch.data.p0(ptr null, i32 %p21)
  ret ptr null
b16:
  %v22 = tail call <4 x i32> @llvm.x86.avx2.vpdpwuuds.128(<4 x i32> <i32 undef, i32 2, i32 77, i32 0>, <4 x i32> <i32 1, i32 7, i32 poison, i32 1>, <4 x i32> zeroinitializer)
  switch i32 %v19, label %b18 [
    i32 1, label %b17
    i32 -1, label %b15
  ]
b17:
  %v23 = call <2 x i64> @llvm.vp.zext.v2i64.v2i32(<2 x i32> splat (i32 -1), <2 x i1> splat (i1 true), i32 %v19)
  switch i16 0, label %b15 []
b18:
  %p24 = phi i1 [ true, %b16 ]
  %p25 = phi ptr [ inttoptr (i64 poison to ptr), %b16 ]
  %v26 = call <1 x i16> @llvm.vp.shl.v1i16(<1 x i16> zeroinitializer, <1 x i16> zeroinitializer, <1 x i1> zeroinitializer, i32 0)
  br label %live27
orphan28:
  %nothing29 = phi <4 x i32>
  unreachable
live27:
  %v31 = call <2 x i8> @llvm.vp.trunc.v2i8.v2i32(<2 x i32> splat (i32 1), <2 x i1> splat (i1 ptrtoint (ptr @g30 to i1)), i32 %v19), !fpmath !0
  br label %live32
unused33:
  %caught34 = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %caught34
live32:
  ret ptr %p25
}
declare <32 x i16> @llvm.x86.avx512.mask.pmaxu.w.512(<32 x i16>, <32 x i16>, <32 x i16>, i32)
declare <8 x i32> @llvm.x86.avx512.prorv.d.256(<8 x i32>, <8 x i32>)
declare i32 @rust_eh_personality(...)
declare i32 @llvm.arm.stlex.p0(i32, ptr)
declare void @llvm.amdgcn.s.prefetch.data.p0(ptr, i32)
declare <4 x i32> @llvm.x86.avx2.vpdpwuuds.128(<4 x i32>, <4 x i32>, <4 x i32>)
declare <2 x i64> @llvm.vp.zext.v2i64.v2i32(<2 x i32>, <2 x i1>, i32)
declare <1 x i16> @llvm.vp.shl.v1i16(<1 x i16>, <1 x i16>, <1 x i1>, i32)
declare <2 x i8> @llvm.vp.trunc.v2i8.v2i32(<2 x i32>, <2 x i1>, i32)
@g30 = external global i32
!0 = !{<8 x i32> undef, ptr @f12, null}
