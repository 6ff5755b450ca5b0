; minimized, reaches 3308e98a
define void @f2(i64 %arg3, i64 %arg4) {
  %v5 = call i64 @llvm.nvvm.fmin.ftz.bf16x2(i64 %arg3, i64 -1)
  %v6 = call i64 @llvm.nvvm.fmin.ftz.bf16x2(i64 2, i64 %arg4)
  ret void
}
define void @f7(i64 noext %arg14, <4 x ptr> %arg15) local_unnamed_addr sanitize_realtime !dbg !8 {
entry:
  %v16 = select i1 true, float 0x7FF8000000000000, float 1.0, !dbg !17, !annotation !18
  %v19 = sdiv i64 %arg14, %arg14
  br label %live20
dead21:
  %first22 = add i64 %first22, %second23
  %second23 = xor i64 %first22, %v19
  br label %dead21
live20:
  ret void
}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "llvet", emissionKind: NoDebug, globals: !27, dwoId: 7, splitDebugFilename: "a.dwo", splitDebugInlining: false, rangesBaseAddress: true)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!28}
!1 = !DIFile(filename: "b.c", directory: "", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef")
declare i64 @llvm.nvvm.fmin.ftz.bf16x2(i64, i64)
!9 = !DINamespace(name: "space", scope: !1)
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !{null, !10, !11}
!13 = !DISubroutineType(types: !12)
!8 = distinct !DISubprogram(name: "f", scope: !9, file: !1, line: 23, type: !13, spFlags: DISPFlagDefinition, unit: !0)
!17 = !DILocation(line: 80, column: 1, column: 1, scope: !8)
!18 = !{!"note", !"note"}
!24 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!25 = distinct !DIGlobalVariable(name: "g", scope: !1, file: !1, line: 49, type: !24, isLocal: false, isDefinition: true)
!26 = !DIGlobalVariableExpression(var: !25, expr: !DIExpression())
!27 = !{!26}
!28 = !{i64 2, !"Debug Info Version", i64 3}
