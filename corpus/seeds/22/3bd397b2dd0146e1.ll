; reaches 618ccffb
define void @f0(<2 x i64> %arg1, <2 x i64> %arg2, <2 x i64> %arg3, i8 %arg4) {
  %v5 = call <2 x i64> @llvm.x86.avx512.mask.prolv.q.128(<2 x i64> %arg2, <2 x i64> %arg1, <2 x i64> %arg1, i8 %arg4)
  %v6 = call <2 x i64> @llvm.x86.avx512.mask.prolv.q.128(<2 x i64> %v5, <2 x i64> %v5, <2 x i64> %v5, i8 %arg4)
  ret void
}
define "key" <2 x float> @f7(target("aarch64.svcount") "key"="value" %arg8, <1 x float> nofpclass(norm) %arg9, <1 x i32> range(i32 -1, 0) %arg10) local_unnamed_addr {
entry:
  br label %b11
b11:
  %marker14 = call ptr @llvm.invariant.start.p0(i64 4, ptr null)
  br label %b12
b12:
  %p15 = phi <1 x float> [ %arg9, %b11 ]
  %p16 = phi i32 [ 9223372036854775807, %b11 ]
  %v17 = add <1 x i32> %arg10, %arg10
  indirectbr ptr inttoptr (i32 1 to ptr), [label %b13, label %b13]
b13:
  %v18 = call i32 (ptr, ...) @external19(ptr null, ptr returned null, i32 1)
  %v20 = freeze <8 x i32> zeroinitializer, !custom !21
  %v22 = call i32 @llvm.aarch64.stxr.p0(i64 1, ptr elementtype(i32) null)
  %v23 = load ptr addrspace(1), ptr addrspacecast (ptr addrspace(77) @far24 to ptr), !nontemporal !25
  ret <2 x float> <float 0x7FF0000000000000, float 0.0>
}
declare <2 x i64> @llvm.x86.avx512.mask.prolv.q.128(<2 x i64>, <2 x i64>, <2 x i64>, i8)
declare ptr @llvm.invariant.start.p0(i64, ptr)
declare i32 @external19(ptr, ...)
!21 = !{}
declare i32 @llvm.aarch64.stxr.p0(i64, ptr)
@far24 = external addrspace(77) global i8
!25 = !{}
