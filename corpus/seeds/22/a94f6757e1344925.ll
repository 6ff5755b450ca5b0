; reaches b63e7fa3
target datalayout = "e-p:32:64:64:16"
@g0 = constant i8 zeroinitializer, partition "part"
define void @f1(<2 x i32> %arg2, <2 x i32> %arg3) {
  %v4 = call <2 x i32> @llvm.arm.neon.vqsubu.v2i32(<2 x i32> %arg3, <2 x i32> %arg3)
  %v5 = tail call <2 x i32> @llvm.arm.neon.vqsubu.v2i32(<2 x i32> %arg3, <2 x i32> %arg3)
  ret void
}
define void @f6(ptr align(8) %arg7, ptr writeonly %arg8, ptr inreg %arg9) unnamed_addr partition "part" {
entry:
  %v10 = call { float, float, float, float } @llvm.nvvm.mma.sp.m16n8k16.row.col.tf32(i32 22, i32 1, i32 0, i32 51, i32 -2147483648, i32 zeroinitializer, i32 1, i32 s0x80, float poison, float 0x7FF4000000000000, float 0.0, float 0x7FF0000000000000, i32 2, i32 0)
  call void asm "", "*m"(ptr elementtype(x86_fp80) %arg8)
  %v11 = inttoptr i7 -1 to x86_amx, !pcsections !12
  %v13 = call <16 x i1> @llvm.experimental.vector.match.v16i16.v8i16(<16 x i16> poison, <8 x i16> zeroinitializer, <16 x i1> zeroinitializer)
  %v14 = atomicrmw add ptr %arg8, i32 1 seq_cst, !noalias !17
  ret void
}
define internal dso_local void @f18(ptr %arg19, ...) local_unnamed_addr vscale_range(4, 4) !prof !{!"unknown", !"pass"} {
entry:
  call void @llvm.aarch64.range.prefetch(ptr %arg19, i32 0, i32 1, i64 65535)
  call void @llvm.va_start.p0(ptr %arg19)
  %v20 = va_arg ptr %arg19, ptr
  call void @llvm.va_copy.p0(ptr @g0, ptr %arg19)
  ret void
}
declare <2 x i32> @llvm.arm.neon.vqsubu.v2i32(<2 x i32>, <2 x i32>)
declare { float, float, float, float } @llvm.nvvm.mma.sp.m16n8k16.row.col.tf32(i32, i32, i32, i32, i32, i32, i32, i32, float, float, float, float, i32, i32)
!12 = !{}
declare <16 x i1> @llvm.experimental.vector.match.v16i16.v8i16(<16 x i16>, <8 x i16>, <16 x i1>)
!15 = distinct !{!15}
!16 = distinct !{!16, !15}
!17 = !{!16}
declare void @llvm.aarch64.range.prefetch(ptr, i32, i32, i64)
declare void @llvm.va_start.p0(ptr)
declare void @llvm.va_copy.p0(ptr, ptr)
