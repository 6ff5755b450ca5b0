; reaches 5e13be67 9cf9487e
target datalayout = "e"
!llvm.module.flags = !{!1}
declare amdgpu_cs void @shader2(ptr inreg)
declare void @kernel3(ptr)
!4 = !{ptr @kernel3, !"cluster_dim_z", i64 0}
!nvvm.annotations = !{!4, !4}
define void @f5(ptr alignstack(8) %arg6, i1 range(i1 -1, 0) %arg7) memory(read) !type !8 !section_prefix !9 {
entry:
  %v10 = uitofp nneg i8 85 to double, !pcsections !11
  call void %arg6(), !callee_type !13
  %v14 = zext i8 poison to i64, !annotation !15
  %v16 = icmp samesign sle i8 zeroinitializer, poison
  %v17 = va_arg ptr poison, <2 x i24>
  ret void
}
!1 = !{i32 2, !"custom%n0", !{}}
!8 = !{i64 0, !"id"}
!9 = !{!"function_section_prefix", !"hot"}
!11 = !{}
!12 = !{i64 -1, !"_ZTSFvE.generalized"}
!13 = !{!12}
!15 = !{!"note", !"note", !"note", !"note"}
