target triple = "thumbv2147483649em-none-eabi"
%0 = type <{ i8, i64 }>
@parts0 = private constant { i8 } { i8 1 }
@number1 = constant i32 1
define ptr @f2() presplitcoroutine {
  %1 = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %2 = call i64 @llvm.coro.size.i64()
  %3 = call ptr @llvm.coro.begin(token %1, ptr undef)
  %4 = call i8 @llvm.coro.suspend(token none, i1 true)
  switch i8 %4, label %7 [
    i8 1, label %5
  ]
5:
  %6 = call ptr @llvm.coro.free(token %1, ptr %3)
  br label %7
7:
  call void @llvm.coro.end(ptr %3, i1 false, token none)
  ret ptr %3
}
@target5 = weak global i64 undef
@alias6 = internal alias i64, ptr @target5
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @external8, ptr undef }]
define weak_odr protected dllexport noundef { <vscale x 2 x i32>, <vscale x 2 x i32> } @f9(i1 %0, %0 inreg %1) unnamed_addr {
  %3 = alloca half
  call void @llvm.lifetime.start.p0(ptr %3)
  %4 = frem float 0.0, 1000.0
  %5 = shufflevector <1 x ptr> zeroinitializer, <1 x ptr> zeroinitializer, <1 x i32> zeroinitializer
  call void @llvm.lifetime.end.p0(ptr poison)
  br label %6
6:
  %7 = call i32 @llvm.aarch64.stlxr.p0(i64 72, ptr elementtype(i32) null)
  br i1 %0, label %8, label %8, !prof !0
8:
  %9 = phi i1 [ %0, %6 ], [ %0, %6 ]
  %10 = phi float [ %4, %6 ], [ %4, %6 ]
  %11 = call i32 @external24()
  br i1 %0, label %12, label %12, !prof !1
12:
  %13 = phi i1 [ %0, %8 ], [ %0, %8 ]
  %14 = phi i1 [ %0, %8 ], [ %0, %8 ]
  %15 = call ptr @llvm.ptrmask.p0.i32(ptr null, i32 %11)
  br label %16
16:
  br i1 true, label %17, label %17
17:
  %18 = phi float [ zeroinitializer, %16 ], [ zeroinitializer, %16 ]
  ret { <vscale x 2 x i32>, <vscale x 2 x i32> } undef
}
declare token @llvm.coro.id(i32, ptr, ptr, ptr)
declare i64 @llvm.coro.size.i64()
declare ptr @llvm.coro.begin(token, ptr)
declare i8 @llvm.coro.suspend(token, i1)
declare ptr @llvm.coro.free(token, ptr)
declare void @llvm.coro.end(ptr, i1, token)
declare void @external8()
declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.lifetime.end.p0(ptr)
declare i32 @llvm.aarch64.stlxr.p0(i64, ptr)
declare i32 @external24()
declare ptr @llvm.ptrmask.p0.i32(ptr, i32)
!0 = !{!"branch_weights", !"expected", i32 2, i32 2}
!1 = !{!"branch_weights", i32 4, i32 8}
