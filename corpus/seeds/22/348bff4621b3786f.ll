; minimized, reaches 2f7c2fea
target triple = "x86_64-unknown-uefi"
define void @f0(<16 x i32> %arg1, i32 %arg2, <16 x i32> %arg3, i16 %arg4) {
  %v5 = tail call <16 x i32> @llvm.x86.avx512.mask.psrai(<16 x i32> %arg3, i32 -1, <16 x i32> %arg1, i16 1)
  %v6 = call <16 x i32> @llvm.x86.avx512.mask.psrai(<16 x i32> %arg1, i32 %arg2, <16 x i32> %arg3, i16 1)
  ret void
}
declare void @f7(ptr writable)
define void @target8() {
  ret void
}
define ptr @f9() {
  ret ptr dso_local_equivalent @target8
}
define internal i8 @f10(ptr dead_on_unwind %arg11) local_unnamed_addr sanitize_realtime_blocking {
entry:
  %v12 = call i64 @llvm.aarch64.ldxr.p0(ptr elementtype(i32) null)
  call void @external13(), !tbaa !18
  ret i8 0
}
declare <16 x i32> @llvm.x86.avx512.mask.psrai(<16 x i32>, i32, <16 x i32>, i16)
declare i64 @llvm.aarch64.ldxr.p0(ptr)
declare void @external13()
!15 = !{!"root"}
!16 = !{!15, i64 4, !"int"}
!17 = !{!"root"}
!14 = !{!17, i64 8, !"pair", !16, i64 0, i64 4, !16, i64 4, i64 4}
!18 = !{!16, !16, i64 0, null, i64 1}
