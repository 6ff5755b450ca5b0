; reaches b9b4824c
target datalayout = "e-p:64:64-p1:64:64-p3:32:32-p5:32:32-A5-G1-ni:7"
target triple = "amdgcn-amd-amdhsa"
define void @f0({} %0) align 4294967296 !dwoId !{!"unknown", !"function_entry_count"} {
  %2 = call { i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b4x16_p64.p0(ptr null)
  %3 = insertelement <vscale x 2 x i16> undef, i16 3
  ret void
}
define void @f4(i32 %0, i1 inreg %1) unnamed_addr {
  %3 = shufflevector <2 x ptr> zeroinitializer, <2 x ptr> <ptr null, ptr null>, <2 x i32> poison
  call void null(ptr addrspace(1) zeroinitializer, i32 %0)
  %4 = call { i32, i64 } asm inteldialect "mov $0, $1", "=r,=r"()
  call void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.cluster(ptr null, i32 128) [ "gc-live"({ i32, i64 } %4, { i32, i64 } %4) ]
  ret void
}
declare { i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b4x16_p64.p0(ptr)
declare void @llvm.amdgcn.s.prefetch.data.p1(ptr addrspace(1), i32)
declare void @llvm.nvvm.fence.proxy.tensormap_generic.acquire.cluster(ptr, i32)
