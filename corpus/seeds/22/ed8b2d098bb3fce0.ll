; reaches b9b21b9a
@g0 = unnamed_addr global i8 undef
declare hidden void @f1(i8, i32 noundef) optdebug
@"g2\ = constant i32 0, !vcall_visibility !0 "key"="value"
define ptr @f4(ptr align 8 optsize %0) local_unnamed_addr noredzone strictfp {
  callbr void @llvm.amdgcn.kill(i1 poison) to label %3 [label %2]
2:
  unreachable
3:
  call void @llvm.memmove.p0.p0.i32(ptr %0, ptr %0, i32 -128, i1 false)
  callbr void @llvm.amdgcn.kill(i1 poison) to label %5 [label %4, label %4]
4:
  unreachable
5:
  store ptr %0, ptr %0, !captures !1
  call void @llvm.call.preallocated.teardown(token undef)
  %6 = freeze i32 poison
  ret ptr %0
}
!0 = !{i64 1}
declare void @llvm.amdgcn.kill(i1)
declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
!1 = !{!"address_is_null"}
declare appending  token @llvm.call.preallocated.setup(i32)
declare void @llvm.call.preallocated.teardown(token)
