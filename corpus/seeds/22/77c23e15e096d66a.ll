; minimized, reaches 2f7c5b47
target datalayout = "e-p:32:32:64:32-Fi8-ni:2:4:6:8:10:11:12:13:14"
%struct11 = type { i8, ptr, float }
define i1 @f0(i1 %0) {
  ret i1 %0
}
define swiftcc void @f1() {
  ret void
}
define void @f2(ptr addrspace(3) %arg3, <2 x half> %arg4, i32 %arg5, i32 %arg6, i1 %arg7) {
  %v8 = call <2 x half> @llvm.amdgcn.ds.fadd.v2f16(ptr addrspace(3) %arg3, <2 x half> %arg4, i32 7, i32 0, i1 1)
  %v9 = tail call <2 x half> @llvm.amdgcn.ds.fadd.v2f16(ptr addrspace(3) %arg3, <2 x half> zeroinitializer, i32 %arg5, i32 2, i1 1)
  ret void
}
define %struct11 @f10(float %arg12) local_unnamed_addr #13 gc "erlang" {
entry:
  call void @external14() [ "deactivation-symbol"(ptr @g15) ]
  %v16 = getelementptr i8, ptr null, <vscale x 1 x i64> splat (i64 1)
  call void @llvm.gcwrite(ptr null, ptr null, ptr null)
  ret %struct11 zeroinitializer
}
define void @f17(ppc_fp128 nofpclass(nan) %arg18, [1 x %struct11] %arg19, i64 %arg20) local_unnamed_addr gc "coreclr" personality ptr @__gxx_personality_v0 {
entry:
  %v21 = ptrtoint <3 x ptr> zeroinitializer to <3 x i1>
  %token22 = invoke token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 7, i32 0, ptr elementtype(void ()) @external26, i32 0, i32 3, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) null) ] to label %normal23 unwind label %pad24
pad24:
  %landed25 = landingpad token cleanup
  %v27 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %landed25, i32 0, i32 0)
  unreachable
normal23:
  %v28 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %token22, i32 0, i32 0)
  ret void
}
declare <2 x half> @llvm.amdgcn.ds.fadd.v2f16(ptr addrspace(3), <2 x half>, i32, i32, i1)
attributes #13 = { nounwind memory(read) }
declare void @external14()
@g15 = global i8 zeroinitializer
declare void @llvm.gcwrite(ptr, ptr, ptr)
declare i32 @__gxx_personality_v0(...)
declare void @external26()
declare token @llvm.experimental.gc.statepoint.p0(i64, i32, ptr, i32, i32, ...)
declare ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token, i32, i32)
