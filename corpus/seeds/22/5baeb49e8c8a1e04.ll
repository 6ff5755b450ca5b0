; minimized, reaches 3308954d
target triple = "riscv64-unknown-linux-gnu"
define i64 @f0(ptr %arg1, target("custom", i8, 2) inreg %arg2) unnamed_addr optdebug gc "coreclr" personality ptr @__gxx_personality_v0 {
entry:
  br label %b3
b3:
  %v5 = cmpxchg ptr %arg1, ptr %arg1, ptr %arg1 syncscope("a rather long scope name") acq_rel , align 8
  br label %b4, !llvm.loop !6
b4:
  %v7 = getelementptr { i8, [3 x { [2 x ptr], double }] }, ptr undef, i16 2, i32 1, i64 -1
  %v8 = call i64 @llvm.experimental.gc.get.pointer.offset.p0(ptr %v7)
  ret i64 %v8
}
declare i32 @__gxx_personality_v0(...)
!6 = distinct !{!6, !{!"llvm.loop.unroll.count", i32 4}}
declare i64 @llvm.experimental.gc.get.pointer.offset.p0(ptr)
