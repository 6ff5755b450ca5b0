; reaches 5e0bbd65 5e0bc066 5e0bc06b 618cc1c4 bcaa429f
%struct2 = type <{ i8, i16 }>
define void @f0(i1 %c) {
  %outer = call token @llvm.experimental.convergence.anchor()
  br i1 %c, label %1, label %join
1:
  %inner = call token @llvm.experimental.convergence.anchor()
  musttail call void @converge() [ "convergencectrl"(token %inner), "custom"(i32 0) ]
  ret void
then:
  br label %join
join:
  call void @converge() [ "convergencectrl"(token %outer), "custom"(<8 x double> undef) ]
  ret void
}
define void @f1({ %struct2, i32, <4 x ptr> } %arg3, <8 x i8> %arg4, double %arg5) !type !0 !section_prefix !1 {
entry:
  %v9 = call ptr @llvm.threadlocal.address.p0(ptr @local8)
  %v10 = call i32 @llvm.amdgcn.permlane.up(i32 3, i32 -1, i32 2)
  ret void
}
declare token @llvm.experimental.convergence.anchor()
declare void @converge() convergent
!0 = !{i64 0, !"id"}
!1 = !{!"function_section_prefix", !"hot"}
@local8 = thread_local global i32 0
declare ptr @llvm.threadlocal.address.p0(ptr)
declare i32 @llvm.amdgcn.permlane.up(i32, i32, i32)
