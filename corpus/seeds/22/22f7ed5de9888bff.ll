; minimized, reaches 3307f014 3307f022 3307f234 3307f23d 3307f257 3307f28c 3307f2b1 3307f2ce 33082814
target triple = "wasm64-unknown-unknown"
@target0 = global i32 0
@alias1 = alias i8, getelementptr (ptr null)
define nofpclass(all) <vscale x 2 x double> @f2(<4 x ptr> inreg %arg3, <1 x ptr> inreg %arg4, i32 %arg5) {
entry:
  br label %after6
  unreachable
after6:
  %v7 = call <4 x ptr> @llvm.vp.inttoptr.v4p0.v4i64(<4 x i64> zeroinitializer, <4 x i1> <i1 false, i1 poison, i1 undef, i1 true>, i32 %arg5)
  call void @external8(), !llvm.access.group !11
  call void undef(), !memprof !15, !callsite !16
  ret <vscale x 2 x double> poison
}
declare <4 x ptr> @llvm.vp.inttoptr.v4p0.v4i64(<4 x i64>, <4 x i1>, i32)
declare void @external8()
!9 = distinct !{}
!10 = distinct !{}
!11 = !{!9, !10}
!12 = !{i64 1}
!13 = !{i64 1, i64 2}
!14 = !{!12, !"cold", !13}
!15 = !{!14}
!16 = !{i64 9, i64 1}
