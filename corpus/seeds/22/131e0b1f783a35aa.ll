; minimized, reaches 2f7dad4d 2f951441
declare i32 @print0(ptr, ...) "modular-format"="printf,1,2,impl,name"
define ptr @f1(i1 %arg2) personality ptr @__gxx_personality_v0 {
  call void (i1, ...) @llvm.experimental.guard(i1 %arg2, i1 false) [ "deopt"(i1 %arg2) ]
  %result = call ptr (...) @llvm.experimental.deoptimize.p0() [ "deopt"() ]
  ret ptr %result
}
@g3 = global i8 0
@link4 = internal alias i8, ptr @g3
@link5 = internal alias i8, ptr @link4
@link6 = internal alias i8, ptr @link5
define inreg target("custom", i8, 2) @f7(i64 noext %arg8) uwtable personality ptr @ProcessCLRException {
entry:
  indirectbr ptr blockaddress(@f7, %landing9), [label %landing9]
landing9:
  %v10 = call <vscale x 4 x i64> @llvm.vector.splice.right.nxv4i64(<vscale x 4 x i64> zeroinitializer, <vscale x 4 x i64> zeroinitializer, i32 1)
  %v11 = call <6 x float> @llvm.matrix.column.major.load.v6f32.i32(ptr undef, i32 2, i1 false, i32 2, i32 3)
  invoke void @external14() to label %next12 unwind label %pad13
pad13:
 catchswitch within none [label %handler17] unwind label %sibling15
  %switch16 = catchswitch within none [label %handler17] unwind label %sibling15
handler17:
  %catch18 = catchpad within %switch16 [i64 %arg8, <vscale x 2 x i16> undef]
  %v19 = call ptr @llvm.eh.exceptionpointer.p0(token %catch18)
  invoke void @external21() [ "funclet"(token %catch18), "custom"(i32 19) ] to label %on20 unwind label %sibling15
on20:
  catchret from %catch18 to label %next12
sibling15:
  %switch23 = catchswitch within none [label %handler24] unwind label %sibling22
handler24:
  %catch25 = catchpad within %switch23 [i64 %arg8]
  unreachable
sibling22:
  %switch26 = catchswitch within none [label %handler27] unwind to caller
handler27:
  %catch28 = catchpad within %switch26 [i32 undef, <4 x ptr> poison]
  unreachable
next12:
  ret target("custom", i8, 2) undef
}
define range(i32 0, 2) i32 @f29(float nofpclass(zero sub) %arg30, <{ float, ptr addrspace(1), i32 }> %arg31) local_unnamed_addr {
entry:
  %v33 = call ptr @llvm.threadlocal.address.p0(ptr @local32)
  %v35 = call ptr @llvm.threadlocal.address.p0(ptr @local34)
  ret i32 3
}
declare i32 @__gxx_personality_v0(...)
declare void @llvm.experimental.guard(i1, ...)
declare ptr @llvm.experimental.deoptimize.p0(...)
declare i32 @ProcessCLRException(...)
declare <vscale x 4 x i64> @llvm.vector.splice.right.nxv4i64(<vscale x 4 x i64>, <vscale x 4 x i64>, i32)
declare <6 x float> @llvm.matrix.column.major.load.v6f32.i32(ptr, i32, i1, i32, i32)
declare void @external14()
declare ptr @llvm.eh.exceptionpointer.p0(token)
declare void @external21()
@local32 = thread_local global i32 0
declare ptr @llvm.threadlocal.address.p0(ptr)
@local34 = thread_local global i32 0
