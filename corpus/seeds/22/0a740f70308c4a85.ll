; minimized, reaches 3309f212
target triple = "amdgcn-amd-amdhsa"
define void @f0(ptr %arg1) local_unnamed_addr memory(argmem: readwrite) personality ptr @__gxx_wasm_personality_v0 !type !2 !section_prefix !3 {
entry:
  br label %after4
  unreachable
after4:
  call void @llvm.memset.p0i8.i64(ptr %arg1, i8 -1, i64 1, i32 0, i1 0)
  %v5 = call i64 @llvm.smul.fix.i64(i64 s0x80, i64 3, i32 31)
  invoke void @external8() to label %next6 unwind label %pad7
pad7:
  %switch9 = catchswitch within none() [label %handler10] unwind to caller
handler10:
  %catch11 = catchpad within %switch9 [i32 1]
  invoke void @external14() [ "funclet"(token %catch11), "custom"(ptr null) ] to label %next12 unwind label %pad13
pad13:
  %switch16 = catchswitch within %catch11 [label %handler17] unwind label %sibling15
handler17:
  %catch18 = catchpad within %switch16 [i64 -128]
  %v19 = call ptr @llvm.eh.exceptionpointer.p0(token %catch18)
  invoke void @external21() [ "funclet"(token %catch18), "custom"(ptr %arg1) ] to label %on20 unwind label %sibling15
on20:
  unreachable
sibling15:
  %cleanup22 = cleanuppad within %catch11 []
  call void @external23() [ "funclet"(token %cleanup22), "custom"(i32 3) ]
  unreachable
next12:
  catchret from %catch11 to label %next6
next6:
  ret void
}
declare i32 @__gxx_wasm_personality_v0(...)
!2 = !{i64 0, !"id"}
!3 = !{!"function_section_prefix", !"hot"}
declare void @llvm.memset.p0i8.i64(ptr, i8, i64, i32, i1)
declare i64 @llvm.smul.fix.i64(i64, i64, i32)
declare void @external8()
declare void @external14()
declare ptr @llvm.eh.exceptionpointer.p0(token)
declare void @external21()
declare void @external23()
