; reaches 6193971f 61939733 61939751 6193976b 61939785
$g1 = comdat any
declare i32 @print0(ptr, ...) "modular-format"="printf,1,2,impl,name"
@g1 = private global i32 0, comdat
@parts2 = private constant { i8 } { i8 1 }
@number3 = constant i32 1
define ptr @f4() presplitcoroutine {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %v5 = call i64 @llvm.coro.size.i64()
  %state = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %state, label %end [
    i8 1, label %cleanup
  ]
cleanup:
  %v6 = call ptr @llvm.coro.free(token %id, ptr %frame)
  br label %end
end:
  call void @llvm.coro.end(ptr %frame, i1 false, token none)
  %frame = call ptr @llvm.coro.begin(token %id, ptr null)
  ret ptr %frame
}
define internal dso_local inreg i32 @f7(ptr %arg8, ptr nonnull %arg9) local_unnamed_addr !prof !{!"unknown", !"pass"} {
entry:
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %arg9, i64 8) ]
  %v10 = va_arg ptr %arg8, ptr
  %v11 = call <4 x i32> @llvm.x86.avx2.vpdpbuuds.128(<4 x i32> undef, <16 x i8> poison, <16 x i8> zeroinitializer)
  %v12 = select i1 false, i32 1, i32 2, !prof !0
  ret i32 %v12
}
declare token @llvm.coro.id(i32, ptr, ptr, ptr)
declare i64 @llvm.coro.size.i64()
declare ptr @llvm.coro.begin(token, ptr)
declare i8 @llvm.coro.suspend(token, i1)
declare ptr @llvm.coro.free(token, ptr)
declare void @llvm.coro.end(ptr, i1, token)
declare void @llvm.assume(i1)
declare <4 x i32> @llvm.x86.avx2.vpdpbuuds.128(<4 x i32>, <16 x i8>, <16 x i8>)
!0 = !{!"branch_weights", i32 2, i32 4}
