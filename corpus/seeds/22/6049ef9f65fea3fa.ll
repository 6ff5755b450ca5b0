; reaches b9b467ff b9b46ab7 b9b46ae2 b9b46aec
declare void @f0(ptr noext writable writeonly)
define inreg <8 x ptr> @f1(target("riscv.vector.tuple", <vscale x 1 x i8>, 2) noundef %arg2, i1 range(i1 -1, 0) %arg3) unnamed_addr {
entry:
  callbr void () @llvm.amdgcn.kill(i1 %arg3) to label %on4 [label %killed5]
killed5:
  unreachable
on4:
  call void @external6(i32 2)
  %v7 = ashr exact <8 x i64> zeroinitializer, zeroinitializer
  call void @llvm.experimental.noalias.scope.decl(metadata !2)
  %v11 = fptoui double undef to i64
  call cc 99 void null(i64 %v11)
  ret <8 x ptr> splat (ptr null)
}
declare void @llvm.amdgcn.kill(i1)
declare void @external6(ptr)
declare void @llvm.experimental.noalias.scope.decl(metadata)
!0 = distinct !{!0}
!1 = distinct !{!"scope", !0}
!2 = !{!1, !1, !1, !1, !1, !1, !1, !1, !1, !1, !1, !1, !1, !1, !1, !1, !1}
