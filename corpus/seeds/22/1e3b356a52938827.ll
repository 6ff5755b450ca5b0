; reaches b9b20a9a
target triple opaque  = "s390x-ibm-linux"
define void @f0(i32 %arg1, ptr %arg2, i32 %arg3) unnamed_addr nounwind sanitize_memtag gc "custom" {
entry:
  %v5 = call <8 x i16> @llvm.x86.avx512bf16.mask.cvtneps2bf16.128(<4 x float> undef, <8 x i16> splat (i16 3), <4 x i1> zeroinitializer)
  %v6 = call <4 x i64> @llvm.vp.ptrtoint.v4i64.v4p0(<4 x ptr> zeroinitializer, <4 x i1> zeroinitializer, i32 3)
  %v7 = alloca ptr, i64 -1
  %v8 = call cc 99 <2 x double> addrspacecast ([0 x i32] zeroinitializer to ptr)()
  store volatile i64 65535, ptr null
  ret void
}
declare <8 x i16> @llvm.x86.avx512bf16.mask.cvtneps2bf16.128(<4 x float>, <8 x i16>, <4 x i1>)
declare <4 x i64> @llvm.vp.ptrtoint.v4i64.v4p0(<4 x ptr>, <4 x i1>, i32)
@far9 = external addrspace(77) global i8
