; reaches b62747ec b627495c b627496d
target triple = "s390x-ibm-linux"
define void @f0() {
  %v1 = call <4 x float> @llvm.arm.neon.bfmlalb.v4f32.v16i8(<4 x float> zeroinitializer, <16 x i8> zeroinitializer, <16 x i8> splat (i8 2))
  ret void
}
define void @f2(i1 %c) {
  %outer = call token @llvm.experimental.convergence.anchor()
  br i1 %c, label %then, label %join
then:
  %inner = call token @llvm.experimental.convergence.anchor()
  call void @converge() [ "convergencectrl"(token %inner) ]
  br label %join
join:
  call void @converge() [ "convergencectrl"(token %outer), "custom"(double 0xFFF8000000000001) ]
  ret void
}
define ptr @f3([4 x ptr] %arg4) unnamed_addr {
entry:
  %v5 = atomicrmw add ptr null, i32 1 seq_cst, !noalias !10
  call void @external11() noreturn [ "clang.arc.attachedcall"(ptr @objc_retain) ]
  %v12 = icmp sgt ptr null, inttoptr (i64 0 to ptr)
  ret ptr null
}
declare <4 x float> @llvm.arm.neon.bfmlalb.v4f32.v16i8(<4 x float>, <16 x i8>, <16 x i8>)
declare token @llvm.experimental.convergence.anchor()
declare void @converge() convergent
!6 = distinct !{!6}
!7 = distinct !{!"scope", !6, !"name"}
!8 = distinct !{!8, !"name"}
!9 = distinct !{!9, !8, !"name"}
!10 = !{!7, !9}
declare ptr @objc_retain(ptr)
declare void @external11()
