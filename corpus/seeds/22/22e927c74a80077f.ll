; reaches b62673ab b6267461
target datalayout = "E-a:0:64"
$g0 = comdat nodeduplicate
@g0 = internal global i32 0, comdat
define void @f1(<2 x double> %arg2, <2 x double> %arg3, i8 %arg4) {
  %v5 = call <2 x double> @llvm.x86.sse41.blendpd(<2 x double> %arg3, <2 x double> %arg3, i8 191)
  %v6 = tail call <2 x double> @llvm.x86.sse41.blendpd(<2 x double> %v5, <2 x double> zeroinitializer, i8 94)
  ret void
}
define target("custom", i8, 2) @f7([2 x { ptr }] %arg8) optdebug {
entry:
  %v9 = insertvalue { <vscale x 8 x ptr>, i32 } { <vscale x 8 x ptr> undef, i32 3 }, <vscale x 8 x ptr> zeroinitializer, 0
  br label %b10
b10:
  %v14 = udiv exact i32 72, 0
  indirectbr ptr null, [label %b11]
b11:
  %p15 = phi [2 x { ptr }] [ %arg8, %b10 ], [ %p15, %b11 ]
  %p16 = phi i32 [ %v14, %b10 ], [ %v14, %b11 ]
  %v17 = load ptr, ptr undef, !align !18
  br i1 true, label %b12, label %b11, !prof !19
b12:
  %p20 = phi i1 [ false, %b11 ]
  %v21 = shufflevector <vscale x 4 x double> splat (double zeroinitializer), <vscale x 4 x double> undef, <vscale x 4 x i32> undef
  br label %b13, !llvm.loop !22
b13:
  %v23 = icmp samesign eq ptr %v17, getelementptr inbounds ([2 x { i32, i8 }], ptr @g24, i32 0, i64 1, i32 1)
  %v25 = uitofp i32 %p16 to double
  %v26 = add i32 %p16, %v14, !annotation !27
  unreachable
}
declare <2 x double> @llvm.x86.sse41.blendpd(<2 x double>, <2 x double>, i8)
!18 = !{i64 1}
!19 = !{!"branch_weights", i32 4, i32 3}
!22 = distinct !{!22, !{!"llvm.loop.unroll.count", i32 4}}
@g24 = external global [2 x { i32, i8 }]
!27 = !{!"note"}
