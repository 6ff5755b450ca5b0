; reaches b9b4b22a b9b4b24f
source_filename = "a b\C3\A9.c"
define ptr @resolve0() {
  unreachable
}
@chosen1 = ifunc i32 (i32), ptr @resolve0, !custom !{}
declare i8 @callee2(ptr inreg)
define i8 @caller3(ptr inreg %arg4) {
  %result = musttail call i8 @callee2(ptr inreg %arg4)
  fence seq_cst
  ret i8 %result
}
define i32 @f5(i1 %arg6, ptr alignstack(8) %arg7) local_unnamed_addr !prof !{!"unknown", !"pass"} {
entry:
  %0 = add i32 35, 1
  %v8 = add i32 35, 1
  %v9 = uitofp i8 1 to half
  %v10 = getelementptr inbounds nuw { i8, [3 x i32] }, ptr %arg7, i32 %v8, i32 1, i64 2
  %v11 = extractvalue { i8, [2 x { i64 }] } { i8 3, [2 x { i64 }] zeroinitializer }, 1, 1
  %v12 = call ptr @llvm.preserve.array.access.index.p0.p0(ptr elementtype(i8) %arg7, i32 1, i32 3) "afn"="1,2"
  %v13 = call ptr @external14() [ "clang.arc.attachedcall"(ptr @llvm.objc.unsafeClaimAutoreleasedReturnValue) ]
  fence i32 0
}
declare ptr @llvm.preserve.array.access.index.p0.p0(ptr, i32, i32)
declare ptr @llvm.objc.unsafeClaimAutoreleasedReturnValue(ptr)
declare ptr @external14()
