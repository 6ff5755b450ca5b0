; reaches b9b48030
target datalayout = "e-p:32:64:64:32-v80:128:128"
@text0 = private unnamed_addr constant [4 x i8] c"text"
define noalias ptr @f1(float %arg2, target("custom", i8, 2) %arg3, double noundef %arg4) unnamed_addr personality ptr @ProcessCLRException {
entry:
  %v5 = va_arg ptr null, target("riscv.vector.tuple", <vscale x 32 x i8>, 2)
  %v6 = extractelement <4 x ptr> zeroinitializer
  %guard7 = alloca ptr
  call void @llvm.stackprotector(ptr %v6, ptr %guard7)
  invoke void @external10() to label %next8 unwind label %pad9
pad9:
  %switch11 = catchswitch within none [label %handler12] unwind to caller
handler12:
  %catch13 = catchpad within %switch11 []
  call void @external14() [ "funclet"(token %catch13) ], !mmra !0
  catchret from %catch13 to label %next8
next8:
  ret ptr %v6
}
declare i32 @ProcessCLRException(...)
declare void @llvm.stackprotector(ptr, ptr)
declare void @external10()
declare void @external14()
!0 = !{}
