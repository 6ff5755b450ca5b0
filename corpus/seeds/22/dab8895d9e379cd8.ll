; reaches b9b214bd b9b214c4 b9b214df
target triple = "amdgcn-amd-amdpal"
@g0 = common global double zeroinitializer
define void @f3(ptr dead_on_unwind %0, i32 noext %1) local_unnamed_addr noinline optnone {
  %3 = call i32 @llvm.umul.fix.sat.i32(i32 %1, i32 %1, i32 32)
  %5 = call i32 @llvm.nvvm.read.ptx.sreg.total_smem_size()
  %6 = call <2 x i64> @llvm.loongarch.lsx.vmulwev.d.wu(<4 x i32> <i32 -1, i32 undef, i32 -1, i32 -1>, <4 x i32> splat (i32 -1))
  %7 = call <16 x i32> @llvm.hexagon.V6.vlut4(<16 x i32> zeroinitializer, i64 255)
  indirectbr ptr blockaddress(@f3, %8), [label %8]
8:
  ret void
}
!0 = !{i32 7, !"most%n1", i32 2}
declare i32 @llvm.umul.fix.sat.i32(i32, i32, i32)
declare <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32, <16 x i32>, i32, <16 x i32>, i16, <8 x float>)
declare i32 @llvm.nvvm.read.ptx.sreg.total_smem_size()
  %4 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 0, <16 x i32> zeroinitializer, i32 1, <16 x i32> splat (i32 64), i16 0, <8 x float> zeroinitializer)
declare <2 x i64> @llvm.loongarch.lsx.vmulwev.d.wu(<4 x i32>, <4 x i32>)
declare <16 x i32> @llvm.hexagon.V6.vlut4(<16 x i32>, i64)
!llvm.module.flags = !{!0}
