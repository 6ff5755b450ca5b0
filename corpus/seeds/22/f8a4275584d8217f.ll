; reaches b626b08c b627617d b6276187 b6276d20
define void @f0(<4 x i32> %0, <4 x i32> %1, <4 x i32> %2, i8 %3) {
  %5 = call <4 x i32> @llvm.x86.avx512.mask.vpdpwssd.128(<4 x i32> %2, <4 x i32> %1, <4 x i32> splat (i32 poison), i8 %3)
  ret void
}
define void @f6(...) {
  ret void
}
declare riscv_vls_cc(1024) void @f7()
define i32 @f8(i64 %0) unnamed_addr noinline nounwind optnone {
  %2 = call swiftcc <4 x ppc_fp128> null(i1 false)
  %4 = fpext fast bfloat 2.0 to fp128
  %5 = call <2 x double> @llvm.x86.avx.vpermil.pd(<2 x double> zeroinitializer, i8 31)
  ret i32 3
}
declare <4 x i32> @llvm.x86.avx512.mask.vpdpwssd.128(<4 x i32>, <4 x i32>, <4 x i32>, i8)
declare <2 x double> @llvm.x86.avx.vpermil.pd(<2 x double>, i8)
