; reaches 602f2eb5
target triple = "amdgcn-amd-amdhsa"
%opaque3 = type opaque
!llvm.commandline = !{!0}
define zeroext i8 @f1() "no-frame-pointer-elim"="true" "frame-pointer"="none" {
  ret i8 0
}
@g2 = external hidden thread_local(initialexec) global %opaque3, align 4096
define [3 x bfloat] @f4(float %arg5, { <3 x i32> } %arg6) local_unnamed_addr personality ptr @__gxx_wasm_personality_v0 {
entry:
  %v7 = call <3 x i1> @llvm.get.active.lane.mask.v3i1.i64(i64 1, i64 1)
  store atomic ptr null, ptr zeroinitializer syncscope("singlethread") seq_cst, align 4
  br label %live8
dead9:
  %first10 = add <3 x i1> %first10, %second11
  %second11 = xor <3 x i1> %first10, %v7
  %v12 = va_arg ptr null
  %v13 = getelementptr i32, ptr null, <4 x i64> zeroinitializer
  br label %live8
live8:
  invoke void @external16() to label %next14 unwind label %pad15
pad15:
  %cleanup17 = cleanuppad within none [ptr null]
  %v18 = select i1 false, half 0xH7E00, half 1.5
  %v19 = fptosi double zeroinitializer to i32
  cleanupret from %cleanup17 unwind to caller
next14:
  ret [3 x bfloat] [bfloat 2.0, bfloat 0xR3F80, bfloat 0xR3F80]
}
!0 = !{!"cc -c"}
declare i32 @__gxx_wasm_personality_v0(...)
declare <3 x i1> @llvm.get.active.lane.mask.v3i1.i64(i64, i64)
declare void @external16()
