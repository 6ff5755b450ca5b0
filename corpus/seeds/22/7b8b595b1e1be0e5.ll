; reaches b9b460d0
target triple = "armv7-unknown-linux-gnueabihf"
define void @f0(i32 %arg1, double %arg2, i1 %arg3, ...) local_unnamed_addr noreturn align 4294967296 {
entry:
  %v4 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 2, <16 x i32> zeroinitializer, i32 3, <16 x i32> zeroinitializer, i16 0, <8 x float> zeroinitializer)
  %v5 = call i65 @llvm.ucmp.i8.i8(i65 3, i65 3)
  %v6 = uitofp i32 %arg1 to float
  call void @llvm.va_start.p0(ptr null)
  %v7 = va_arg ptr null, i1
  call void @llvm.va_end.p0(ptr null)
  ret void
}
define ptr @f8({ <vscale x 2 x i32>, <vscale x 2 x i32> } "key"="value" %arg9, float %arg10, <4 x double> nofpclass(norm) %arg11) noinline nounwind optdebug optnone personality ptr @llvm.va_start.p0 {
entry:
  %v13 = load atomic volatile double, ptr null acquire, align 4
  invoke void @external16() to label %next14 unwind label %pad15
pad15:
  %switch18 = catchswitch within none [label %first19, label %first19, label %second20] unwind label %sibling17
first19:
  %one21 = catchpad within %switch18 [ptr null]
  catchret from %one21 to label %next14
second20:
  %two23 = catchpad within %switch18 []
  catchret from %two23 to label %next14
sibling17:
  %switch24 = catchswitch within none [label %handler25] unwind to caller
handler25:
  %catch26 = catchpad from %switch24 [<4 x ptr> zeroinitializer]
  %v27 = call ptr @llvm.eh.exceptionpointer.p0(token %catch26)
  call void @external28() [ "funclet"(token %catch26) ]
  catchret from %catch26 to label %next14
next14:
  ret ptr null
}
declare <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32, <16 x i32>, i32, <16 x i32>, i16, <8 x float>)
declare i65 @llvm.ucmp.i8.i8(i65, i65)
declare void @llvm.va_start.p0(ptr)
declare void @llvm.va_end.p0(ptr)
declare i32 @__CxxFrameHandler3(...)
declare void @external16()
declare ptr @llvm.eh.exceptionpointer.p0(token)
declare void @external28()
