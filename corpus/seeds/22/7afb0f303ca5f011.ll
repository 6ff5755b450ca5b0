; minimized, reaches 2f96d229
target triple = "wasm64-unknown-unknown"
@g2 = global i32 0, !implicit.ref !2
define void @f5(i8 %arg6) {
  %v7 = tail call <2 x i64> @llvm.x86.avx512.broadcastmb.128(i8 extractelement (<2 x i8> <i8 ptrtoint (ptr @g8 to i8), i8 1>, i32 2))
  %v9 = tail call <2 x i64> @llvm.x86.avx512.broadcastmb.128(i8 %arg6)
  ret void
}
define private void @f10(i32 zeroext %arg15, float noundef %arg16, i32 %arg17) unnamed_addr memory(argmem: read) personality ptr @__C_specific_handler !dbg !6 {
entry:
  call void @llvm.amdgcn.s.prefetch.data.p0(ptr null, i32 %arg15)
  #dbg_label(!7, !8)
  #dbg_label(!9, !10)
  #dbg_label(!11, !13)
  #dbg_label(!15, !16)
  #dbg_label(!17, !19)
  #dbg_label(!20, !21)
  #dbg_label(!23, !24)
  invoke void @external38() to label %next36 unwind label %pad37
pad37:
  %switch40 = catchswitch within none [label %handler41] unwind label %sibling39
handler41:
  %catch42 = catchpad within %switch40 [i32 %arg15, i32 %arg15]
  %v43 = call ptr @llvm.eh.exceptionpointer.p0(token %catch42) speculative_load_hardening
  invoke void @external45() [ "funclet"(token %catch42) ] to label %on44 unwind label %sibling39
on44:
  catchret from %catch42 to label %next36
sibling39:
  %switch46 = catchswitch within none [label %handler47] unwind to caller
handler47:
  %catch48 = catchpad within %switch46 [i32 %arg17, i32 %arg15]
  %v49 = call ptr @llvm.eh.exceptionpointer.p0(token %catch48)
  invoke void @external52() [ "funclet"(token %catch48), "custom"(i32 %arg15) ] to label %next50 unwind label %pad51
pad51:
  %cleanup53 = cleanuppad within %catch48 [i32 %arg17]
  call void @external54() [ "funclet"(token %cleanup53) ]
  cleanupret from %cleanup53 unwind to caller
next50:
  catchret from %catch48 to label %next36
next36:
  ret void
}
!0 = distinct !DICompileUnit(language: DW_LANG_Fortran90, file: !1, producer: "llvet", emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "b.c", directory: "", checksumkind: CSK_MD5, checksum: "0123456789abcdef123456790abcdef")
@g3 = external global i8
!2 = !{i32 32}
declare <2 x i64> @llvm.x86.avx512.broadcastmb.128(i8)
@g8 = global i32 0
declare i32 @__C_specific_handler(...)
!3 = !DIModule(scope: null, name: "module", includePath: "/include")
!4 = !{null}
!5 = !DISubroutineType(types: !4)
!6 = distinct !DISubprogram(name: "f", scope: !3, file: !1, line: 61, type: !5, spFlags: DISPFlagDefinition, unit: !0, flags: DIFlagNoReturn)
declare void @llvm.amdgcn.s.prefetch.data.p0(ptr, i32)
!7 = !DILabel(scope: !6, name: "l", file: !1, line: 65)
!8 = !DILocation(line: 64, column: 1, scope: !6)
!9 = !DILabel(scope: ptr @llvm.x86.avx512.broadcastmb.128, name: "l", file: !1, line: 9, column: 2, isArtificial: true, coroSuspendIdx: 1)
!10 = !DILocation(line: 87, column: 1, scope: !6)
!11 = !DILabel(scope: !6, name: "l", file: !1, line: 45, column: 2, isArtificial: true, coroSuspendIdx: 1)
!12 = distinct !DILexicalBlock(scope: !6, file: !1, line: 2, column: 3)
!13 = !DILocation(line: 96, column: 1, scope: !12)
!14 = !DILexicalBlockFile(scope: !6, file: !1, discriminator: 1)
!15 = !DILabel(scope: !14, name: "l", file: !1, line: 27)
!16 = !DILocation(line: 6, column: 1, scope: !6)
!17 = !DILabel(scope: !6, name: "l", file: !1, line: 4)
!18 = distinct !DILexicalBlock(scope: !6, file: !1, line: 2, column: 3)
!19 = !DILocation(line: 23, column: 1, scope: !18, isImplicitCode: true)
!20 = !DILabel(scope: !6, name: "l", file: !1, line: 30, column: 2, isArtificial: true, coroSuspendIdx: 1)
!21 = !DILocation(line: 71, column: 1, scope: !6)
!22 = distinct !DILexicalBlock(scope: !6, file: !1, line: 2, column: 3)
!23 = !DILabel(scope: !22, name: "l", file: !1, line: 12, column: 2, isArtificial: true, coroSuspendIdx: 1)
!24 = !DILocation(line: 3, column: 1, scope: !6)
declare void @external38()
declare ptr @llvm.eh.exceptionpointer.p0(token)
declare void @external45()
declare void @external52()
declare void @external54()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!25}
!25 = !{i32 2, !"Debug Info Version", i32 3}
