; minimized, reaches 33087370
target datalayout = "E-n32:64-a0:0"
!llvm.module.flags = !{!2}
declare void @f3(ptr writable writeonly) memory(argmem: readwrite)
define i8 @f4(ptr captures(address_is_null, ret: address, provenance) %arg5, <vscale x 4 x i128> %arg6) captures gc "statepoint-example" personality ptr @__gxx_personality_v0 {
entry:
  %v7 = mul i32 0, extractelement (<2 x i32> <i32 ptrtoint (ptr @g1 to i32), i32 1>, i32 1)
  store volatile <vscale x 4 x i128> splat (i128 3), ptr %arg5, align 4
  %v8 = getelementptr inbounds [1 x i32], ptr %arg5, i8 undef
  %token9 = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 7, i32 0, ptr elementtype(void ()) @external11, i32 0, i32 1, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) inttoptr (i32 extractelement (<2 x i32> <i32 ptrtoint (ptr @g1 to i32), i32 1>, i32 0) to ptr addrspace(1))), "deopt"(i32 1) ]
  %v12 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %token9, i32 0, i32 0)
  ret i8 3
}
@g1 = external global i32
!2 = !{i32 2, !"custom%n0", i32 extractelement (<2 x i32> <i32 ptrtoint (ptr @g1 to i32), i32 1>, i32 2)}
declare i32 @__gxx_personality_v0(...)
declare void @external11()
declare token @llvm.experimental.gc.statepoint.p0(i64, i32, ptr, i32, i32, ...)
declare ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token, i32, i32)
