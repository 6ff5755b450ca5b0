; minimized, reaches 33096fbb
target triple = "x86_64-unknown-linux-gnu"
define void @f2({ <vscale x 2 x i32>, <vscale x 2 x i32> } %arg7) unnamed_addr !dbg !5 {
entry:
  #dbg_declare(ptr undef, !8, !DIExpression(DW_OP_LLVM_extract_bits_zext, 0, 8, DW_OP_constu, 4, DW_OP_minus), !9)
  #dbg_label(!10, !12)
  #dbg_label(!13, !14)
  #dbg_label(!15, !17)
  #dbg_label(!18, !19)
  #dbg_label(!20, !21)
  #dbg_label(!23, !24)
  #dbg_label(!25, !27)
  #dbg_label(!25, !27)
  #dbg_label(!28, !29)
  #dbg_label(!30, !31)
  store ptr null, ptr null, !mmra !33
  ret void, !dbg !36
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!40}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, producer: "llvet", emissionKind: NoDebug, imports: !39, dwoId: 7, splitDebugFilename: "a.dwo", splitDebugInlining: false, rangesBaseAddress: true)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!3 = !{null, !2}
!4 = !DISubroutineType(types: !3)
!5 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 19, type: !4, spFlags: DISPFlagDefinition, unit: !0, flags: DIFlagNoReturn)
!6 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!7 = !{!{!"value", !"tag", !"value"}}
!8 = !DILocalVariable(name: "v", scope: !5, file: !1, line: 36, type: !6, annotations: !7)
!9 = !DILocation(line: 27, column: 1, scope: !5)
!10 = !DILabel(scope: !5, name: "l", file: !1, line: 24, column: 2, isArtificial: true, coroSuspendIdx: 1)
!11 = distinct !DILexicalBlock(scope: !5, file: !1, line: 2, column: 3)
!12 = !DILocation(line: 57, column: 1, scope: !11, isImplicitCode: true)
!13 = !DILabel(scope: !5, name: "l", file: !1, line: 70, column: 2, isArtificial: true, coroSuspendIdx: 1)
!14 = !DILocation(line: 82, column: 1, scope: !5)
!15 = !DILabel(scope: !5, name: "l", file: !1, line: 59, column: 2, isArtificial: true, coroSuspendIdx: 1)
!16 = !DILexicalBlockFile(scope: !5, file: !1, discriminator: 1)
!17 = !DILocation(line: 93, column: 1, scope: !16)
!18 = !DILabel(scope: !5, name: "l", file: !1, line: 64, column: 2, isArtificial: true, coroSuspendIdx: 1)
!19 = !DILocation(line: 54, column: 1, scope: !5, isImplicitCode: true)
!20 = !DILabel(scope: !5, name: "l", file: !1, line: 50, column: 2, isArtificial: alias, coroSuspendIdx: 1)
!21 = !DILocation(line: 67, column: 1, scope: !5, isImplicitCode: true)
!22 = distinct !DILexicalBlock(scope: !5, file: !1, line: 2, column: 3)
!23 = !DILabel(scope: !22, name: "l", file: !1, line: 48)
!24 = !DILocation(line: 6, column: 1, scope: !5)
!25 = !DILabel(scope: !5, name: "l", file: !1, line: 31)
!26 = distinct !DILexicalBlock(scope: !5, file: !1, line: 2, column: 3)
!27 = !DILocation(line: 58, column: 1, scope: !26)
!28 = !DILabel(scope: !5, name: "l", file: !1, line: 45)
!29 = !DILocation(line: 55, column: 1, scope: !5)
!30 = !DILabel(scope: !5, name: "l", file: !1, line: 66, column: 2, isArtificial: true, coroSuspendIdx: 1)
!31 = !DILocation(line: 45, column: 1, scope: !5)
!32 = !{!"a", !"b"}
!33 = !{!32}
!34 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition)
!35 = !DILocation(line: 51, column: 1, scope: !5, isImplicitCode: true)
!36 = !DILocation(line: 1, scope: !34, inlinedAt: !35)
!37 = !DIModule(scope: null, name: "module", includePath: "/include")
!38 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !37, entity: !1, file: !1, line: 54)
!39 = !{!38}
!40 = !{i32 2, !"Debug Info Version", i32 3}
