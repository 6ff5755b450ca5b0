; reaches b9b25205 b9b2520c
declare void @f0() "branch-protection-pauth-lr"
@g1 = private thread_local(localexec acq_rel ) constant float 0x7FF0000000000000
define private nofpclass(norm) <4 x half> @f4(i32 %arg5, i32 %arg6) local_unnamed_addr alwaysinline gc "statepoint-example" personality ptr @__gxx_personality_v0 {
entry:
  %v7 = load i1, ptr @g1
  %token13 = call token ({ i64, i8 }, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0({ i64, i8 } zeroinitializer, i32 0, ptr elementtype(void (i32, ...)) @external14, i32 2, i32 0, i32 1, i32 -1, i32 0, i32 0)
  ret <4 x half> zeroinitializer
}
!0 = !{i32 4, !"custom%n2", !"text"}
declare i32 @__gxx_personality_v0(...)
!1 = distinct !{!1, !"name"}
!2 = distinct !{!"scope", !1}
!3 = distinct !{!3, !"name"}
!4 = distinct !{!4, !3}
!5 = !{!2, !4}
declare void @external14(i32, ...)
declare token @llvm.experimental.gc.statepoint.p0({ i64, i8 }, i32, ptr, i32, i32, ...)
!llvm.module.flags = !{!0}
