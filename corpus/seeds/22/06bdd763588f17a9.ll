; reaches b9b28e3f b9b28e46
define internal dso_local i64 @f0(i1 zeroext %arg1, i8 noext %arg2) unnamed_addr {
entry:
  %v3 = shufflevector <2 x i64> splat (i64 0), <2 x i64> <i64 zeroinitializer, i64 ptrtoint (ptr @g4 to i64)>, <3 x i32> <i32 3, i32 shufflevector, i32 0>
  %v5 = fmul arcp <4 x double> zeroinitializer, <double 1.0, double +2., double zeroinitializer, double +1.5e+2>
  call void @llvm.nvvm.setmaxnreg.dec.sync.aligned.u32(i32 64)
  %v6 = call { i32, i64 } asm sideeffect inteldialect "", "=r,=r"()
  ret i64 0
}
@g4 = global i32 zeroinitializer
declare void @llvm.nvvm.setmaxnreg.dec.sync.aligned.u32(i32)
