source_filename = "scale.cl"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

define protected amdgpu_kernel void @scale(ptr addrspace(1) noundef align 16 captures(none) %data, ptr addrspace(3) noundef align 4 captures(none) %shared, ptr addrspace(4) noundef readonly align 4 captures(none) %factor) local_unnamed_addr #0 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !11 !kernel_arg_type_qual !12 {
entry:
  %0 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %idxprom.i = zext nneg i32 %0 to i64
  %arrayidx.i = getelementptr inbounds nuw <4 x float>, ptr addrspace(1) %data, i64 %idxprom.i
  %1 = load <4 x float>, ptr addrspace(1) %arrayidx.i, align 16
  %2 = extractelement <4 x float> %1, i64 0
  %arrayidx2.i = getelementptr inbounds nuw float, ptr addrspace(3) %shared, i32 %0
  store float %2, ptr addrspace(3) %arrayidx2.i, align 4, !tbaa !13
  tail call void @llvm.amdgcn.s.barrier()
  %3 = load float, ptr addrspace(4) %factor, align 4, !tbaa !13
  %4 = load float, ptr addrspace(3) %shared, align 4, !tbaa !13
  %add.i = fadd float %3, %4
  %splat.splatinsert.i = insertelement <4 x float> poison, float %add.i, i64 0
  %splat.splat.i = shufflevector <4 x float> %splat.splatinsert.i, <4 x float> poison, <4 x i32> zeroinitializer
  %5 = load <4 x float>, ptr addrspace(1) %arrayidx.i, align 16, !tbaa !15
  %mul.i = fmul <4 x float> %5, %splat.splat.i
  store <4 x float> %mul.i, ptr addrspace(1) %arrayidx.i, align 16, !tbaa !15
  ret void
}

define protected void @__clang_ocl_kern_imp_scale(ptr addrspace(1) noundef align 16 captures(none) %data, ptr addrspace(3) noundef align 4 captures(none) %shared, ptr addrspace(4) noundef readonly align 4 captures(none) %factor) local_unnamed_addr #1 !kernel_arg_addr_space !8 !kernel_arg_access_qual !9 !kernel_arg_type !10 !kernel_arg_base_type !11 !kernel_arg_type_qual !12 {
entry:
  %0 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %idxprom = zext nneg i32 %0 to i64
  %arrayidx = getelementptr inbounds nuw <4 x float>, ptr addrspace(1) %data, i64 %idxprom
  %1 = load <4 x float>, ptr addrspace(1) %arrayidx, align 16
  %2 = extractelement <4 x float> %1, i64 0
  %arrayidx2 = getelementptr inbounds nuw float, ptr addrspace(3) %shared, i32 %0
  store float %2, ptr addrspace(3) %arrayidx2, align 4, !tbaa !13
  tail call void @llvm.amdgcn.s.barrier()
  %3 = load float, ptr addrspace(4) %factor, align 4, !tbaa !13
  %4 = load float, ptr addrspace(3) %shared, align 4, !tbaa !13
  %add = fadd float %3, %4
  %splat.splatinsert = insertelement <4 x float> poison, float %add, i64 0
  %splat.splat = shufflevector <4 x float> %splat.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
  %5 = load <4 x float>, ptr addrspace(1) %arrayidx, align 16, !tbaa !15
  %mul = fmul <4 x float> %5, %splat.splat
  store <4 x float> %mul, ptr addrspace(1) %arrayidx, align 16, !tbaa !15
  ret void
}

declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

declare void @llvm.amdgcn.s.barrier() #3

attributes #0 = { convergent mustprogress nofree norecurse nounwind willreturn "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="true" }
attributes #1 = { alwaysinline convergent mustprogress nofree norecurse nounwind willreturn "amdgpu-flat-work-group-size"="1,256" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "uniform-work-group-size"="false" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent mustprogress nocallback nofree nounwind willreturn }

!llvm.module.flags = !{!0, !1, !2}
!opencl.ocl.version = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{i32 1, i32 2}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C/C++ TBAA"}
!8 = !{i32 1, i32 3, i32 2}
!9 = !{!"none", !"none", !"none"}
!10 = !{!"float4*", !"float*", !"float*"}
!11 = !{!"float __attribute__((ext_vector_type(4)))*", !"float*", !"float*"}
!12 = !{!"", !"", !"const"}
!13 = !{!14, !14, i64 0}
!14 = !{!"float", !6, i64 0}
!15 = !{!6, !6, i64 0}
