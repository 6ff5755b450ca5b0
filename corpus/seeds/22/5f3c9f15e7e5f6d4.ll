; reaches b9b45b9c b9b45ba3
define void @f0(ptr %arg1, <4 x i32> %arg2, <4 x i32> %arg3, <4 x i32> %arg4, <4 x i32> %arg5, i32 %arg6, i32 %arg7) {
  call void @llvm.arm.neon.vst4lane.v4i32(ptr %arg1, <4 x i32> %arg3, <4 x i32> %arg2, <4 x i32> %arg4, <4 x i32> %arg4, i32 1, i32 1)
  ret void
}
define void @f8(ptr addrspace(1) %arg9, ptr %arg10) local_unnamed_addr nounwind personality ptr @ProcessCLRException {
entry:
  %v11 = select i1 true, float poison, float 0x36A0000000000000
  invoke void @external14() to label %next12 unwind label %pad13
pad13:
  %switch15 = catchswitch within none [label %first16, label %second17] unwind to caller
first16:
  %one18 = catchpad within %switch15 [float %v11]
  catchret from %one18 to label %next12
second17:
  %two20 = catchpad within %switch15 []
  catchret sanitize_memory  from %two20 to label %next12
next12:
  ret void
}
declare void @llvm.arm.neon.vst4lane.v4i32(ptr, <4 x i32>, <4 x i32>, <4 x i32>, <4 x i32>, i32, i32)
declare i32 @ProcessCLRException(...)
declare void @external14()
