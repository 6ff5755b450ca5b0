; reaches b62748e7
source_filename = "a b\C3\A9.c"
define void @f0(<4 x float> %arg1) {
  %v2 = call float @llvm.arm.neon.vrintn.v4f32(<4 x float> %arg1)
  %v3 = call float @llvm.arm.neon.vrintn.v4f32(<4 x float> %arg1)
  ret void
}
!llvm.module.flags = !{!5}
!llvm.module.flags = !{!6}
!llvm.module.flags = !{!7}
!llvm.module.flags = !{!8}
define void @f4() "sign-return-address"="all" "sign-return-address-key"="b_key" {
  ret void
}
define void @f9(target("custom", i8, 2) %arg10, i128 %arg11, ...) local_unnamed_addr nomerge !type !12 !section_prefix !13 {
entry:
  call void @llvm.experimental.noalias.scope.decl(metadata !16)
  %v17 = select i1 false, target("custom", i8, 2) %arg10, target("custom", i8, 2) %arg10
  %v18 = call i1 @llvm.experimental.widenable.condition()
  call void @llvm.va_start.p0(ptr null)
  %v19 = va_arg ptr null, double
  call void @llvm.va_end.p0(ptr undef)
  ret void
}
declare float @llvm.arm.neon.vrintn.v4f32(<4 x float>)
!5 = !{i32 1, !"branch-target-enforcement", i32 0}
!6 = !{i32 8, !"branch-protection-pauth-lr", i32 0}
!7 = !{i32 1, !"guarded-control-stack", i32 0}
!8 = !{i32 1, !"sign-return-address", i32 0}
!12 = !{i64 0, !"id"}
!13 = !{!"function_section_prefix", !"hot"}
declare void @llvm.experimental.noalias.scope.decl(metadata)
!14 = !{!"domain"}
!15 = distinct !{!"scope", !14, !"name"}
!16 = !{!15}
declare i1 @llvm.experimental.widenable.condition()
declare void @llvm.va_start.p0(ptr)
declare void @llvm.va_end.p0(ptr)
