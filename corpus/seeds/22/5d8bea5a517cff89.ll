; reaches b625cfeb b625d49c
target datalayout = "e-ni:8:9"
define void @f0(<4 x i32> %arg1, <4 x i32> %arg2) {
  %v3 = tail call <5 x i32> @llvm.experimental.vector.interleave2.v8i32(<4 x i32> %arg1, <4 x i32> %arg2)
  %v4 = call <5 x i32> @llvm.experimental.vector.interleave2.v8i32(<4 x i32> %arg2, <4 x i32> %arg2)
  ret void
}
define ptr @f5(i32 range(i32 1, 0) %arg6) local_unnamed_addr optdebug personality ptr @__CxxFrameHandler3 {
entry:
  %v7 = call i33 @llvm.vector.reduce.umax.v8i33(<8 x i33> zeroinitializer)
  %v8 = call i32 @llvm.smul.fix.i32(i32 %arg6, i32 %arg6, i32 0)
  %v9 = load i16, ptr addrspace(200) null
  invoke void @external12() to label %next10 unwind label %pad11
pad11:
  %cleanup13 = cleanuppad within none []
  invoke void @external16() [ "funclet"(token %cleanup13) ] to label %next14 unwind label %pad15
pad15:
  %cleanup17 = cleanuppad within %cleanup13 []
  call void @external18() [ "funclet"(token %cleanup17) ]
  cleanupret from %cleanup17 unwind to caller
next14:
  unreachable
next10:
  ret ptr null
}
declare <5 x i32> @llvm.experimental.vector.interleave2.v8i32(<4 x i32>, <4 x i32>)
declare i32 @__CxxFrameHandler3(...)
declare i33 @llvm.vector.reduce.umax.v8i33(<8 x i33>)
declare i32 @llvm.smul.fix.i32(i32, i32, i32)
declare void @external12()
declare void @external16()
declare void @external18()
