; reaches b6264bef b6264bfd b6276516 b6276530
define void @f0(<16 x float> %arg1, <vscale x 8 x double> %arg2, i32 %arg3, i32 %arg4) {
  %v5 = call <16 x i1> @llvm.x86.avx512.cmp.ps.512(<16 x float> %arg1, <vscale x 8 x double> %arg2, i32 17, i32 4)
  ret void
}
!llvm.commandline = !{!6}
@list7 = appending global [1 x i32] [i32 1]
define internal void @f8(i33 %arg9, ppc_fp128 %arg10, ptr %arg11) unnamed_addr convergent gc "erlang" !prof !12 {
entry:
  %v13 = call i1 @llvm.allow.ubsan.check(i8 1)
  %v14 = call ptr @llvm.ptrmask.p0.i64(ptr %arg11, i64 2)
  %slot15 = alloca i64
  %root16 = bitcast ptr %slot15 to ptr
  %computed17 = freeze ptr null
  call void @llvm.gcroot(ptr %root16, ptr @g18)
  ret void
}
declare <16 x i1> @llvm.x86.avx512.cmp.ps.512(<16 x float>, <vscale x 8 x double>, i32, i32)
!6 = !{!"cc -c"}
!12 = !{!"function_entry_count", i64 100}
declare i1 @llvm.allow.ubsan.check(i8)
declare ptr @llvm.ptrmask.p0.i64(ptr, i64)
declare void @llvm.gcroot(ptr, ptr)
@g18 = global i32 zeroinitializer
