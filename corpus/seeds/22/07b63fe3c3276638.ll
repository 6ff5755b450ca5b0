; reaches b6275410 b627546e b6275497 b6275499 b627549f b62754d4 b6275818
target datalayout = "e-p:64:64-p1:64:64-p3:32:32-p5:32:32-A5-G1-ni:7"
target triple = "amdgcn-amd-amdhsa"
define void @f0(i32 %arg1, i32 %arg2, i32 %arg3) {
  %v4 = tail call i32 @llvm.nvvm.fma.rn.ftz.bf16x2(i32 %arg1, i32 %arg3, i32 %arg3)
  %v5 = tail call i32 @llvm.nvvm.fma.rn.ftz.bf16x2(i32 %v4, i32 %arg1, i32 %arg2)
  ret void
}
define i7 @f6(<1 x i64> %arg7, i32 range(i32 -1, 0) %arg8) local_unnamed_addr #9 {
entry:
  indirectbr ptr blockaddress(@f6, %landing10), [label %landing10]
landing10:
  call void @llvm.init.trampoline(ptr null, ptr @external11, ptr null)
  %tile12 = call x86_amx @llvm.x86.tilezero.internal(i16 2, i16 zeroinitializer)
  call void @llvm.x86.tilestored64.internal(i16 u0xFF, i16 u0xFF, ptr null, i64 1, x86_amx %tile12)
  %v13 = call i32 @llvm.amdgcn.cooperative.atomic.load.32x4B.p0(ptr null, i32 3, metadata !{!"agent"})
  ret i7 3
}
declare i32 @llvm.nvvm.fma.rn.ftz.bf16x2(i32, i32, i32)
attributes #9 = { nounwind "aarch64_pstate_sm_enabled" }
declare void @llvm.init.trampoline(ptr, ptr, ptr)
declare void @external11(ptr)
declare x86_amx @llvm.x86.tilezero.internal(i16, i16)
declare void @llvm.x86.tilestored64.internal(i16, i16, ptr, i64, x86_amx)
declare i32 @llvm.amdgcn.cooperative.atomic.load.32x4B.p0(ptr, i32, metadata)
