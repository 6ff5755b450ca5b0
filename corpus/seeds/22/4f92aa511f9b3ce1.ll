; minimized, reaches 2f7cebd6
target triple = "s390x-ibm-linux"
define ptr @f0() {
entry:
  br label %next
next:
  ret ptr blockaddress(@f0, %next)
}
define void @f1(i16 %arg2, i16 %arg3) {
  %v4 = call i16 @llvm.nvvm.fmax.ftz.bf16(i16 %arg3, i16 -1)
  %v5 = tail call i16 @llvm.nvvm.fmax.ftz.bf16(i16 %arg3, i16 poison)
  ret void
}
define void @f6(<3 x i1> %arg7, i32 zeroext %arg8, float %arg9) nounwind optdebug personality ptr @__C_specific_handler {
entry:
  call void asm alignstack "nop", ""()
  %v12 = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v8i32.v8i32(<8 x i32> zeroinitializer, <8 x i32> zeroinitializer, <4 x float> splat (float bitcast (i32 ptrtoint (ptr @g11 to i32) to float)), i32 4, i32 1, i32 0, i32 %arg8, i32 0, i32 %arg8)
  invoke void @__C_specific_handler() to label %next13 unwind label %pad14
pad14:
  %cleanup16 = cleanuppad within none [ptr null]
  invoke void @external19() [ "funclet"(token %cleanup16), "custom"(i32 %arg8) ] to label %next17 unwind label %pad18
pad18:
  %switch20 = catchswitch within %cleanup16 [label %first21, label %second22] unwind to caller
first21:
  %one23 = catchpad within %switch20 [<3 x i1> %arg7]
  catchret from %one23 to label %next17
second22:
  %two25 = catchpad within %switch20 []
  catchret from %two25 to label %next17
next17:
  unreachable
next13:
  ret void
}
declare i16 @llvm.nvvm.fmax.ftz.bf16(i16, i16)
declare i32 @__C_specific_handler(...)
declare <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v8i32.v8i32(<8 x i32>, <8 x i32>, <4 x float>, i32, i32, i32, i32, i32, i32)
@g11 = external global i32
declare void @external15()
declare void @external19()
