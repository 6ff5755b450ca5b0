; reaches b9b4848c
source_filename = "a b\C3\A9.c"
define void @f0(<vscale x 1 x i64> noundef %arg1) unnamed_addr nonlazybind {
entry:
  %v2 = call <4 x double> @external3([2 x ptr] undef, i32 1, ptr blockaddress(@target4, %next))
  %guard5 = alloca ptr
  call void @llvm.stackprotector(ptr zeroinitializer, ptr %guard5)
  tail call void @external6(i32 noext poison, i64 undef)
  %v7 = shufflevector <2 x x86_fp80> insertelement (<2 x x86_fp80> undef, x86_fp80 0xK3FFF8000000000000000, i32 0) <2 x x86_fp80> poison, <3 x i32> <i32 3, i32 undef, i32 3>, !my.kind !8
  %v9 = atomicrmw add ptr blockaddress(@target10, %missing), i32 1 seq_cst, !alias.scope !15
  ret void
}
declare <4 x double> @external3([2 x ptr], i32, ptr)
define void @target4() {
entry:
  br label %next
next:
  ret void
}
declare void @llvm.stackprotector(ptr, ptr)
declare void @external6(i32, i64)
!8 = !{}
define void @target10() {
entry:
  br label %next
next:
  ret void
}
!11 = !{!"domain"}
!12 = distinct !{!12, !11}
!13 = distinct !{!13}
!14 = distinct !{!14, !13, !"name"}
!15 = !{!12, !14}
