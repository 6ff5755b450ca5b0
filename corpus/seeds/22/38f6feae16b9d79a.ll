; reaches b9b430df
target triple = "riscv32"
!0 = distinct !{null, double 0.0}
declare aarch64_sme_preservemost_from_x2 void @f1()
define double @f2(<1 x ptr> %arg3, i8 zeroext %arg4) local_unnamed_addr personality ptr @ProcessCLRException !prof !{!"unknown", !"pass"} {
entry:
  %v5  call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 2, <16 x i32> zeroinitializer, i32 3, <16 x i32> splat (i32 -1), i16 0, <8 x float> splat (float -2.5))
  %v6 = fcmp afn oge <8 x float> %v5, %v5
  %0 = call i32 @llvm.bswap.i64(i32 poison)
  invoke void @external10() to label %next8 unwind label %pad9
pad9:
  %cleanup11 = cleanuppad within none [i64 1023]
  %retained12 = call fast ptr @llvm.objc.retain(ptr poison) [ "funclet"(token %cleanup11) ]
  cleanupret from %cleanup11 unwind to caller
next8:
  unreachable
}
declare i32 @ProcessCLRException(...)
declare <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32, <16 x i32>, i32, <16 x i32>, i16, <8 x float>)
declare i32 @llvm.bswap.i64(i32)
declare void @external10()
declare ptr @llvm.objc.retain(ptr)
