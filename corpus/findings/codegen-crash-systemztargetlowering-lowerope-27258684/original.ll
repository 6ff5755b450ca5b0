target triple = "s390x-ibm-linux"
%struct7 = type <{ i8, i8 }>
define ptr @f0(ptr, i1 %named) {
-1:
  ret ptr %0
}
define void @f1(i32 %arg2) {
  %v3 = tail call float @llvm.nvvm.bitcast.i2f(i32 %arg2)
  ret void
}
@target4 = global i32 0
@alias5 = alias i8, bitcast (ptr @target4 to ptr)
define weak dso_local void @f6(%struct7 %arg8, ptr %arg9, <8 x ptr> %arg10, ...) #11 {
entry:
  call void @llvm.init.trampoline(ptr %arg9, ptr @external12, ptr getelementptr nuw (i8, ptr @g13, i16 0))
  %v14 = call fast float @external15(float undef)
  call void @llvm.va_start.p0(ptr %arg9)
  %v16 = va_arg ptr %arg9, i64
  call void @llvm.va_copy.p0(ptr %arg9, ptr %arg9)
  unreachable
}
declare float @llvm.nvvm.bitcast.i2f(i32)
attributes #11 = { nounwind vscale_range(2, 16) }
declare void @llvm.init.trampoline(ptr, ptr, ptr)
declare void @external12(ptr)
@g13 = global i32 zeroinitializer
declare float @external15(float)
declare void @llvm.va_start.p0(ptr)
declare void @llvm.va_copy.p0(ptr, ptr)
