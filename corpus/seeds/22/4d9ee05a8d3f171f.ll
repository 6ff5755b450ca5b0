; minimized, reaches 618cc7bd
define void @f9() {
entry:
  %v34 = call ptr @external35() [ "clang.arc.attachedcall"(ptr @llvm.arm.neon.vst4.v4i32) ]
  call void %v34()
  ret void
}
declare void @llvm.arm.neon.vst4.v4i32(ptr, <4 x i32>, <4 x i32>)
declare ptr @external35()
