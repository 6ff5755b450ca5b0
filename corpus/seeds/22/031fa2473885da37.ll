; reaches 36921366 5f6a5467 b640ff6b b6410adb b6416d98
target triple = "armv7-unknown-linux-gnueabihf"
%struct2 = type { i32, ptr }
declare ptx_kernel void @f0(i64)
define internal void @f1(ptr %arg3, %struct2 %arg4, target("custom", i8, 2) %arg5) personality ptr @ProcessCLRException {
entry:
  %0 = call fastcc i32 %arg3()
  call void @llvm.init.trampoline(ptr null, ptr @external7, ptr null)
  invoke void @external10() to label %next8 unwind label %pad9
pad9:
  %v6 = call fastcc i32 %arg3()
  %cleanup11 = cleanuppad within none [i64 27, <vscale x 1 x i64> splat (i64 3)]
  %v12 = getelementptr float, ptr %arg3, <1 x i64> zeroinitializer, !llvm.access.group !0
  cleanupret from %cleanup11 unwind to caller
next8:
  ret void
}
declare i32 @ProcessCLRException(...)
declare void @llvm.init.trampoline(ptr, ptr, ptr)
declare void @external7(ptr)
declare void @external10()
!0 = !{}
