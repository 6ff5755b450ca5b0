; reaches 602e26a4 602e27c1
target datalayout = "e-p:32:32:64:32"
@g0 = thread_local(localexec) constant i64 1, partition "part", !type !1
define inreg [2 x i8] @f2(i32 %arg3, target("spirv.SignedImage", i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) %arg4, target("spirv.Image", float, 1) %arg5) vscale_range(4, 4) !prof !{!"unknown", !"pass"} {
entry:
  %v6 = call i32 @llvm.experimental.get.vector.length.i32(i32 2, i32 1, i1 true)
  br label %b7
b7:
  %v10 = ptrtoint ptr @g0 to i8
  br label %b8, !llvm.loop !11
b8:
  %p12 = phi <3 x i32> [ zeroinitializer, %b7 ]
  %p13 = phi i8 [ %v10, %b7 ]
  %v14 = freeze <3 x i8> <i8 1, i8 0, i8 3>, !annotation !15
  br label %b9, !llvm.loop !16
b9:
  %v17 = uitofp nneg i64 1 to double
  ret [2 x i8] [i8 bitcast (i8 26 to i8), i8 18]
}
!1 = !{i64 0, !"id"}
declare i32 @llvm.experimental.get.vector.length.i32(i32, i32, i1)
!11 = distinct !{!11}
!15 = !{!"note", !"note"}
!16 = distinct !{!16}
