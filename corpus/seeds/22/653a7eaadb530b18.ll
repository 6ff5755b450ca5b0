; reaches b9b4567d
define noundef { <vscale x 2 x i32>, <vscale x 2 x i32> } @f0(<8 x half> %arg1) local_unnamed_addr personality ptr @__CxxFrameHandler3 {
entry:
  %v2 = call <vscale x 4 x i64> @llvm.llrint.nxv4i64.nxv4targetllvmtestvectorelement(<vscale x 4 x target("llvm.test.vectorelement")> zeroinitializer)
  call void null(), !prof !0
  %v5 = call <16 x i32> @llvm.x86.avx10.vpdpbsud.512(<16 x i32> zeroinitializer, <64 x i8> splat (i8 ptrtoint (ptr @g4 to i8)), <64 x i8> zeroinitializer)
  invoke void @external8() to label %next6 unwind label %pad7
pad7:
  %cleanup9 = cleanuppad within none []
  invoke void @external12() [ "custom"(ptr null), "funclet"(token %cleanup9), "custom"(ptr null) ] to label %next10 unwind label %pad11
pad11:
  %switch13 = catchswitch within %cleanup9 [label %handler14] unwind to caller
handler14:
  %catch15 = catchpad within %switch13 [ptr undef]
  %v16 = call ptr @llvm.eh.exceptionpointer.p0(token undef)
  %retained17 = call ptr @llvm.objc.retain(ptr null) [ "funclet"(token undef), "custom"(ptr null) ]
  unreachable
next10:
  cleanupret from %cleanup9 unwind to caller
next6:
  ret { <vscale x 2 x i32>, <vscale x 2 x i32> } zeroinitializer
}
declare i32 @__CxxFrameHandler3(...)
declare <vscale x 4 x i64> @llvm.llrint.nxv4i64.nxv4targetllvmtestvectorelement(<vscale x 4 x target("llvm.test.vectorelement")>)
!0 = !{!"VP", i32 2, i64 10, i64 1, i64 10, i64 1, i64 10}
declare <16 x i32> @llvm.x86.avx10.vpdpbsud.512(<16 x i32>, <64 x i8>, <64 x i8>)
@g4 = global i32 0
declare void @external8()
declare void @external12()
declare ptr @llvm.eh.exceptionpointer.p0(token)
declare ptr @llvm.objc.retain(ptr)
