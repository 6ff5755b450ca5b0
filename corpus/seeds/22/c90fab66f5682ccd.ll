; reaches 602db809
target datalayout = "e-p:64:64-p1:64:64-p3:32:32-p5:32:32-A5-G1-ni:7"
target triple = "amdgcn-amd-amdhsa"
define <{ float, ptr, i32 }> @f0(i32 %arg1, i16 noundef %arg2, i32 %arg3) {
entry:
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr null, i64 8) ]
  %v4 = fptrunc ppc_fp128 undef to half
  %v5 = zext nneg <2 x i8> zeroinitializer to <2 x i33>
  %v6 = fsub double poison, undef
  ret <{ float, ptr, i32 }> fsub
}
declare void @llvm.assume(i1)
