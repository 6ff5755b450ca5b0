; minimized, reaches 2f7bfd74 2f7d4d75
define void @f3(<16 x i8> %arg4, <16 x i8> %arg5, ...) {
  %v6 = tail call <16 x i8> @llvm.x86.xop.vpcomgtub(<16 x i8> %arg4, <16 x i8> %arg5)
  ret void
}
define private dso_local range(i8 1, 0) i8 @f9(target("spirv.Image", float, 1) %arg10, {} %arg11) local_unnamed_addr optdebug !prof !{!"unknown", !"pass"} {
entry:
  %setup12 = call token @llvm.call.preallocated.setup(i32 1)
  %raw13 = call ptr @llvm.call.preallocated.arg(token %setup12, i32 0) preallocated(i8)
  %argument14 = bitcast ptr %raw13 to ptr
  call void @external16(ptr preallocated(i8) %argument14) [ "preallocated"(token %setup12), "custom"({} zeroinitializer) ]
  call fastcc void inttoptr (i64 ptrtoint (ptr @g17 to i64) to ptr)(<4 x i8> zeroinitializer, i1 undef)
  %flag18 = freeze i1 true
  %v19 = call i8 @llvm.ctlz.i8(i8 1, i1 true)
  %out20 = callbr i32 asm "", "=r,!i"() to label %fall21 [label %jump22]
jump22:
  %v23 = call i32 @llvm.callbr.landingpad.i32(i32 %out20)
  br label %fall21
fall21:
  ret i8 %v19
}
!0 = !{i32 1, null, i64 5}
!1 = !{!0}
!2 = !{i32 5, !"CG Profile", !1}
declare <16 x i8> @llvm.x86.xop.vpcomgtub(<16 x i8>, <16 x i8>)
!3 = !{i32 1, !"custom%n7", !"text"}
declare token @llvm.call.preallocated.setup(i32)
declare ptr @llvm.call.preallocated.arg(token, i32)
declare void @external16(ptr preallocated(i8))
@g17 = external global i32
declare i8 @llvm.ctlz.i8(i8, i1)
declare i32 @llvm.callbr.landingpad.i32(i32)
!llvm.module.flags = !{!2, !3}
