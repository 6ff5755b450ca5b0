; reaches b6419ff9
%struct1 = type { i64, i32, double }
define protected target("spirv.Image", float, 1) @f0(%struct1 inreg %arg2, { <vscale x 2 x i32>, <vscale x 2 x i32> } noundef %arg3) local_unnamed_addr !kcfi_type !0 {
entry:
  %v5 = load ptr, ptr undef, !nonnull !1
  store ptr %v5, ptr %v5, align 4
  %setup7 = call token @llvm.call.preallocated.arg(i32 1)
  %raw8 = call ptr @llvm.call.preallocated.arg(token %setup7, i32 0) preallocated(i8)
  %argument9 = bitcast ptr %raw8 to ptr
  call void @external11(ptr preallocated(i8) %argument9) [ "preallocated"(token %setup7) ]
  ret target("spirv.Image", float, 1) poison
}
!0 = !{i32 7}
!1 = !{}
declare token @llvm.call.preallocated.setup(i32)
declare ptr @llvm.call.preallocated.arg(token, i32)
declare void @external11(ptr preallocated(i8))
