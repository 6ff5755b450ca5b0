; minimized, reaches 3308d100
declare coldcc void @f0()
define ptr @resolve1() {
  unreachable
}
@chosen2 = weak_odr ifunc i32 (i32), ptr @resolve1, !custom !{}
define ptr @f3(i1 %arg4) unnamed_addr optdebug {
entry:
  %v5 = call <8 x half> @llvm.vp.mul.v8f16(<8 x half> zeroinitializer, <8 x half> zeroinitializer, <8 x i1> zeroinitializer, i32 2)
  call void @external6() [ "deopt"(<8 x half> %v5, ptr null, ptr null), "custom"(double 0.1) ]
  call void zeroinitializer(), !prof !7
  ret ptr getelementptr inbounds ([2 x { i32, i8 }], ptr @g8, i32 0, inrange i64 1, i32 1)
}
declare <8 x half> @llvm.vp.mul.v8f16(<8 x half>, <8 x half>, <8 x i1>, i32)
declare void @external6()
!7 = !{!"unknown", !"pass"}
@g8 = external global [2 x { i32, i8 }]
