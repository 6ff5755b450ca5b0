; reaches b9b47655
target triple = "i386-apple-darwin"
define void @f0(<2 x i64> %arg1, <2 x i64> %arg2, <2 x i64> %arg3, i8 %arg4) {
  %v5 = call <2 x i64> @llvm.x86.avx512.maskz.vpshrdv.q.128(<2 x i64> %arg2, <2 x i64> %arg1, <2 x i64> %arg2, i8 %arg4)
  %v6 = tail call <2 x i64> @llvm.x86.avx512.maskz.vpshrdv.q.128(<2 x i64> %arg1, <2 x i64> zeroinitializer, <2 x i64> %arg2, i8 %arg4)
  ret void
}
!nvvm.annotations.none = !{}
define ptr @f7() {
  ret ptr getelementptr inbounds (i8, ptr extractelement (<2 x ptr> <ptr null, ptr inttoptr (i64 8 to ptr)>, i64 1), i64 -1)
}
define align(8) ptr @f8(float %arg9, float %arg10, <4 x ptr> %arg11) local_unnamed_addr section ".text.hot" {
entry:
  %slot12 = alloca i24
  call void @llvm.lifetime.start.p0(ptr %slot12)
  call void @llvm.lifetime.end.p0(ptr poison)
  %v13 = call ptr @llvm.preserve.array.access.index.p0.p0(ptr elementtype(i8) null, i32 u0xFF, i32 1)
  %v15 = call ptr @llvm.threadlocal.address.p0(ptr @local14)
  bitcast ptr null
}
declare <2 x i64> @llvm.x86.avx512.maskz.vpshrdv.q.128(<2 x i64>, <2 x i64>, <2 x i64>, i8)
declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.lifetime.end.p0(ptr)
declare ptr @llvm.preserve.array.access.index.p0.p0(ptr, i32, i32)
@local14 = thread_local global i32 0
declare ptr @llvm.threadlocal.address.p0(ptr)
