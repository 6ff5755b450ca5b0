; minimized, reaches 60b59937
define void @f1() {
entry:
  %v4 = call <4 x i64> @llvm.x86.xop.vpcmov.256(<4 x i64> insertelement (<4 x i64> undef, i64 ptrtoint (ptr @g5 to i64), i128 0), <4 x i64> zeroinitializer, <4 x i64> <i64 1, i64 88, i64 poison, i64 65535>)
  ret void
}
declare <4 x i64> @llvm.x86.xop.vpcmov.256()
@g5 = global i128 0
