; minimized, reaches 3307be0f
$g5 = comdat any
define void @f0(i16 %0, i16 %1) {
  %3 = call i16 @llvm.x86.avx512.kunpck.bw(i16 -1, i16 %0)
  ret void
}
define i32 @f4(i32 %0) {
  ret i32 undef
2:
  unreachable
  uselistorder acq_rel  i32 %0, { 1, 0 }
}
@g5 = private global i32 0, comdat
define i32 @f6(i32 %0, target("spirv.Image", float, 1) %1, float %2) local_unnamed_addr noduplicate {
  %4 = call ptr @llvm.invariant.start.p0(i64 -2, ptr %5)
  %5 = alloca {}
  call void %5(), !prof !0
  %6 = call i8 @external14(), !range !1
  %7 = call x86_amx @llvm.x86.tilezero.internal(i16 extractelement (<2 x i16> <i16 ptrtoint (ptr @g17 to i16), i16 1>, i32 0), i16 extractelement (<2 x i16> <i16 ptrtoint (ptr @g17 to i16), i16 1>, i32 0)), !llvm.loop !1, !llvm.loop !1, !llvm.loop !1
  call void %4(i16 0, i16 2, ptr %5, i64 7, x86_amx %7)
  ret i32 %0
}
declare i16 @llvm.x86.avx512.kunpck.bw(i16, i16)
!0 = !{!"edited", i32 9}
declare i8 @external14() nounwind
!1 = !{i8 0, i8 8}
declare x86_amx @llvm.x86.tilezero.internal(i16, i16)
@g17 = external global i32
declare void @llvm.x86.tilestored64.internal(i16, i16, ptr, i64, x86_amx)
declare ptr @llvm.invariant.start.p0(i64, ptr)
