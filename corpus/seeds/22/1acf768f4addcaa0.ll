; reaches b9b499b2
@parts0 = private constant { i8 } { i8 1 }
@number1 = constant i32 1
define ptr @f2() presplitcoroutine {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %v3 = call i32 @llvm.coro.size.i32()
  %frame = call ptr @llvm.coro.begin(token %id, ptr null)
  %state = call i8 @llvm.coro.suspend(token none, i1 zeroinitializer)
  switch i8 %state, label %end [ i8 1, label %cleanup ]
cleanup:
  %v4 = call ptr @llvm.coro.free(token %id, ptr %frame)
  br label %end
end:
  call void @llvm.coro.end(ptr %frame, i1 false, token none)
  ret ptr %frame
}
define noundef { <vscale x 2 x i32>, <vscale x 2 x i32> } @f5(half nofpclass(nan) %arg6) unnamed_addr #7 personality ptr @rust_eh_personality {
entry:
  br label %after8
  unreachable
after8:
  br label %live9
orphan10:
  %nothing11 = phi half
  unreachable
live9:
  %result12 = invoke i32 @external18() to label %first13 unwind label %pad14
first13:
  invoke void @external19() to label %second15 unwind label %pad14
pad14:
  %caught16 = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } undef
second15:
  %v20 = freeze i32 %result12
  invoke void @llvm.donothing() to label %ok22 unwind label %pad21
pad21:
  %caught23 = landingpad { ptr, i32 } cleanup
  %v24 = alloca half, i64 undef, align 0
  unreachable
ok22:
  ret { <vscale x 2 x i32>, <vscale x 2 x i32> } zeroinitializer
}
declare token @llvm.coro.id(i32, ptr, ptr, ptr)
declare i32 @llvm.coro.size.i32()
declare ptr @llvm.coro.begin(token, ptr)
declare i8 @llvm.coro.suspend(token, i1)
declare ptr @llvm.coro.free(token, ptr)
declare void @llvm.coro.end(ptr, i1, token)
declare i32 @rust_eh_personality(...)
attributes #7 = { nounwind readnone }
declare i32 @external18()
declare void @external19()
declare void @llvm.donothing()
