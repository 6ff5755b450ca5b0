; reaches b6417876
source_filename = "a b\C3\A9.c"
@parts0 = private constant { i8 } { i8 1 }
@number1 = constant i32 1
define ptr @f2() presplitcoroutine {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @parts0)
  %v3 = call i32 @llvm.coro.size.i32()
  %frame = call ptr @llvm.coro.begin(token %id, ptr null)
  %state = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %state, label %end [ i8 1, label %cleanup ]
cleanup:
  %v4 = call ptr @llvm.coro.free(token %id, ptr %frame)
  br label %end
end:
  call void @llvm.coro.end(ptr %frame, i1 false, token none)
  ret ptr %frame
}
define i32 @f5(i1 %arg6) personality ptr @__gxx_personality_v0 {
  call void (i1, ...) @llvm.experimental.guard(i1 %arg6, ptr null) [ "deopt"(ptr null) ]
  %result = call i32 (...) @llvm.experimental.deoptimize.i32(i1 zeroinitializer) [ "deopt"() ]
  ret i32 %result
}
!llvm.commandline = !{!7}
define void @f8(<4 x i32> %arg9, i32 signext %arg10, <vscale x 2 x i64> %arg11) personality ptr @__gxx_wasm_personality_v0 {
entry:
  call void @llvm.assume(i1 true)
  call void null(), !callee_type !13
  invoke void @external16() to label %next14 unwind label %pad15
pad15:
  %cleanup17 = cleanuppad within none []
  %retained18 = call ptr @llvm.objc.retain(ptr zeroinitializer) [ "funclet"(token %cleanup17), "custom"(i32 %arg10) ]
  unreachable
next14:
  ret void
}
define <3 x i1> @f19(ptr %arg20) local_unnamed_addr personality ptr @__gxx_personality_v0 !kcfi_type !21 {
entry:
  %v22 = zext nneg i1 undef to i128
  br label %live23
unused24:
  %caught25 = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %caught25
live23:
  br label %call27
call27:
  %result28 = invoke fp128 @external33() to label %join29 unwind label %pad30
pad30:
  %before31 = phi fp128 [ undef, %call27 ]
  %caught32 = landingpad { ptr, i32 } cleanup
  br label %join29
join29:
  %v34 = phi fp128 [ %result28, %call27 ], [ %before31, %pad30 ]
  ret <3 x i1> zeroinitializer
}
declare token @llvm.coro.id(i32, ptr, ptr, ptr)
declare i32 @llvm.coro.size.i32()
declare ptr @llvm.coro.begin(token, ptr)
declare i8 @llvm.coro.suspend(token, i1)
declare ptr @llvm.coro.free(token, ptr)
declare void @llvm.coro.end(ptr, i1, token)
declare i32 @__gxx_personality_v0(...)
declare void @llvm.experimental.guard(i1, ...)
declare i32 @llvm.experimental.deoptimize.i32(...)
!7 = !{!"cc -c"}
declare i32 @__gxx_wasm_personality_v0(...)
declare void @llvm.assume(i1)
!12 = !{i64 0, ptr null}
!13 = !{!12}
declare void @external16()
declare ptr @llvm.objc.retain(ptr)
!21 = !{i32 7}
declare fp128 @external33()
