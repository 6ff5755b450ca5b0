; reaches 602e07d3
target triple = "x86_64-unknown-uefi"
define void @f0(ptr captures(address, provenance, ret: none, ret: none, ret: none, ret: none, ret: none, ret: none, ret: none, ret: none, ret: none) %0, i16 %1, ptr nocapture %2) local_unnamed_addr noinline optnone {
  call void @llvm.experimental.noalias.scope.decl(metadata !2)
  callbr void @llvm.amdgcn.kill(i64 2) [ "preallocated"() ] to label %5 [label %4]
4:
  unreachable
5:
  ret void
}
declare void @llvm.experimental.noalias.scope.decl(metadata)
!0 = !{!"domain"}
!1 = distinct !{!"scope", !0, !"name"}
!2 = !{!1}
declare void @llvm.amdgcn.kill(i64)
