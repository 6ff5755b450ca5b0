; reaches b9b44592
define void @f0(<2 x double> %arg1, <2 x double> %arg2, i32 %arg3, i8 %arg4) {
  %v5 = tail call i8 @llvm.x86.avx512.mask.cmp.pd.128(<2 x double> %arg2, <2 x double> %arg2, i32 12, i8 %arg4)
  %v6 = tail call i8 @llvm.x86.avx512.mask.cmp.pd.128(<2 x double> %arg1, <2 x double> zeroinitializer, i32 15, i8 %v5)
  ret void
}
define void @f7(<2 x i64> %arg8, <2 x i64> %arg9, i32 %arg10, <2 x i64> %arg11, i8 %arg12) {
  %v13 = call <2 x i64> @llvm.x86.avx512.mask.vpshld.q.128(<2 x i64> %arg9, <2 x i64> %arg9, i32 %arg10, <2 x i64> %arg9, i8 -1)
  %v14 = call <2 x i64> @llvm.x86.avx512.mask.vpshld.q.128(<2 x i64> zeroinitializer, <2 x i64> %arg11, i32 %arg10, <2 x i64> zeroinitializer, i8 %arg12)
  ret void
}
define void @f15(<2 x i32> %arg16) unnamed_addr personality ptr @ProcessCLRException !prof !17 {
entry:
  %tile18 = call x86_amx @llvm.x86.tilezero.internal(i16 1, i16 -2147483648)
  call void @llvm.x86.tilestored64.internal(i16 2, i16 74, ptr null, i64 zeroinitializer, x86_amx %tile18)
  %v19 = load volatile ptr, ptr null, !pcsections !20
  invoke void @external23() to label %next21 unwind label %pad22
pad22:
  %switch25 = catchswitch within none [label %handler26] unwind label %sibling24
handler26:
  %catch27 = catchpad within %switch25 [i32 64, <1 x float> undef]
  %v28 = call ptr @llvm.eh.exceptionpointer.p0(token %catch27)
  call void @external29() [ "funclet"(token %catch27) ]
  catchret from %catch27 to label %next21
sibling24:
  %switch31 = catchswitch within none [label %handler32] unwind label %sibling30
handler32:
  %catch33 = switch within %switch31 [i32 0, ptr %v19]
  call void @external34() [ "funclet"(token %catch33) ]
  unreachable
sibling30:
  %cleanup35 = cleanuppad within none []
  call void @external36() [ "funclet"(token %cleanup35), "custom"(i32 9223372036854775807) ]
  cleanupret from %cleanup35 unwind to caller
next21:
  ret void
}
declare i8 @llvm.x86.avx512.mask.cmp.pd.128(<2 x double>, <2 x double>, i32, i8)
declare <2 x i64> @llvm.x86.avx512.mask.vpshld.q.128(<2 x i64>, <2 x i64>, i32, <2 x i64>, i8)
declare i32 @ProcessCLRException(...)
!17 = !{!"function_entry_count", i64 100}
declare x86_amx @llvm.x86.tilezero.internal(i16, i16)
declare void @llvm.x86.tilestored64.internal(i16, i16, ptr, i64, x86_amx)
!20 = !{}
declare void @external23()
declare ptr @llvm.eh.exceptionpointer.p0(token)
declare void @external29()
declare void @external34()
declare void @external36()
