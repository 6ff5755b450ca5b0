target datalayout = "E-Fn32-f80:16:128-p270:128:32:64:32"
define void @f0(i32 %arg1) {
  %v2 = tail call i32 @llvm.arm.rbit(i32 0)
  ret void
}
define available_externally protected dllexport nofpclass(snan qnan) float @f3(i1 %arg4) unnamed_addr {
entry:
  br label %b5
b5:
  %v7 = fmul arcp double undef, 0.1
  br i1 %arg4, label %b6, label %b6
b6:
  %v8 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 3, <16 x i32> poison, i32 1, <16 x i32> zeroinitializer, i16 0, <8 x float> zeroinitializer)
  call void null(), !memprof !12, !callsite !13
  call void no_cfi @external14(), !prof !15
  %v16 = atomicrmw add ptr null, i32 1 seq_cst, !tbaa !21
  callbr void @llvm.amdgcn.kill(i1 %arg4) to label %on22 [label %killed23]
killed23:
  unreachable
on22:
  ret float bitcast (i32 ptrtoint (ptr @g24 to i32) to float)
}
declare i32 @llvm.arm.rbit(i32)
declare <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32, <16 x i32>, i32, <16 x i32>, i16, <8 x float>)
!9 = !{i64 2, i64 8}
!10 = !{i64 1, i64 2}
!11 = !{!9, !"notcold", !10}
!12 = !{!11}
!13 = !{i64 1}
declare void @external14()
!15 = !{!"branch_weights", !"expected", i32 8}
!19 = !{!"root"}
!20 = !{!"char", !19}
!17 = !{!"inner", !20, i128 0}
!18 = !{!"outer", !20, i128 0, !17, i128 100}
!21 = !{!18, !20, i128 100}
declare void @llvm.amdgcn.kill(i1)
@g24 = external global i32
