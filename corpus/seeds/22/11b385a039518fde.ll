; reaches b9b3dbeb b9b3dd85 b9b3dd9c b9b3de32
target datalayout = "E-m:x-m:o"
define <4 x ptr> @"\C3\A9%n2"(<4 x ptr> %"\78") {
"\5C":
  ret <4 x ptr> %"x"
}
define { [0 x ptr] } @f3(ptr %arg8, i32 %arg9, { [0 x double] } %arg10) unnamed_addr vscale_range(1) !dbg !4 {
entry:
  call void @llvm.dbg.label(metadata !12), !dbg !14
  call void @llvm.dbg.label(metadata !17), !dbg !18
  tail call void @llvm.dbg.label(metadata !20), !dbg !21
  call void @llvm.dbg.label(metadata !22), !dbg !24
  call void @llvm.dbg.label(metadata !25), !dbg !26
  call void @llvm.dbg.label(metadata !27), !dbg !28
  call void @llvm.dbg.label(metadata !29), !dbg !30
  br label %twice31
twice31:
  br i1 false, label %join32, label %join32
join32:
  %v33 = phi double [ zeroinitializer, %twice31 ], [ zeroinitializer, %twice31 ]
  call void %arg8(), !memprof !37, !callsite !38
  store i64 1, ptr %arg8, !DIAssignID !39
  call void @llvm.dbg.assign(metadata !{}, metadata !43, metadata !DIExpression(), metadata !39, metadata ptr %arg8, metadata !DIExpression(DW_OP_LLVM_tag_offset, 1, DW_OP_LLVM_extract_bits_zext, 0, 8)), !dbg !45
  %guard46 = alloca ptr
  call void @llvm.stackprotector(ptr %arg8, ptr %guard46)
  ret { [0 x ptr] } zeroinitializer, !dbg !49
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Hylo, sourceLanguageVersion: 2017, file: !1, producer: "llvet", emissionKind: LineTablesOnly, retainedTypes: !51, dwoId: 7, splitDebugFilename: "a.dwo", splitDebugInlining: false, rangesBaseAddress: true)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!52}
!1 = !DIFile(filename: "a.c", directory: "/src")
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !{null, !5}
!7 = !DISubroutineType(types: !6, cc: DW_CC_LLVM_X86RegCall)
!4 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 11, type: !7, spFlags: DISPFlagDefinition, unit: !0, linkageName: "_Z1fv", scopeLine: 3, keyInstructions: true)
!11 = !DILexicalBlockFile(scope: !4, file: !1, discriminator: 1)
!12 = !DILabel(scope: !11, name: "l", file: !1, line: 27, column: 89, isArtificial: true, column: 1)
declare void @llvm.dbg.label(metadata)
!13 = !DILexicalBlockFile(scope: !4, file: !1, discriminator: 1)
!14 = !DILocation(line: 47, column: 1, scope: !13, isImplicitCode: true)
!15 = distinct !DILexicalBlock(scope: !4, file: !1, line: 89, column: 3)
!16 = !DILexicalBlockFile(scope: !15, file: !1, discriminator: 1)
!17 = !DILabel(scope: !16, name: "l", file: !1, line: 89, column: 89, isArtificial: true, coroSuspendIdx: 1)
!18 = !DILocation(line: 13, column: 1, scope: !4, atomGroup: 1, atomRank: 1)
!19 = !DILexicalBlockFile(scope: !4, file: !1, discriminator: 1)
!20 = !DILabel(scope: !19, name: "l", file: !1, line: 85)
!21 = !DILocation(line: 37, column: 1, scope: !4)
!22 = !DILabel(scope: !4, name: "l", file: !1, line: 74, column: 89, isArtificial: true, coroSuspendIdx: 1)
!23 = distinct !DILexicalBlock(scope: !4, file: !1, line: 89, column: 3)
!24 = !DILocation(line: 36, column: 1, scope: !23)
!25 = !DILabel(scope: !4, name: "l", file: !1, line: 7)
!26 = !DILocation(line: 89, column: 1, scope: !4, isImplicitCode: true)
!27 = !DILabel(scope: !4, name: "l", file: !1, line: 66)
!28 = !DILocation(line: 56, column: 1, scope: !4, atomGroup: 1, atomRank: 1)
!29 = !DILabel(scope: !4, name: "l", file: !1, line: 78, column: 89, isArtificial: true, coroSuspendIdx: 1)
!30 = !DILocation(line: 73, column: 1, scope: !4, isImplicitCode: true)
!34 = !{i64 4, i64 89}
!35 = !{i64 1, i64 89}
!36 = !{!34, !"cold", !35}
!37 = !{!36}
!38 = !{i64 6, i64 4}
!41 = distinct !DILexicalBlock(scope: !4, file: !1, line: 89, column: 3)
!42 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!43 = !DILocalVariable(name: "v", scope: !41, file: !1, line: 93, type: !42, align: 64, flags: DIFlagArtificial)
declare void @llvm.dbg.assign(metadata, metadata, metadata, metadata, metadata, metadata)
!44 = !DILexicalBlockFile(scope: !4, file: !1, discriminator: 1)
!45 = !DILocation(line: 7, column: 1, scope: !44, atomGroup: 1, atomRank: 1)
!39 = distinct !DIAssignID()
declare void @llvm.stackprotector(ptr, ptr)
!47 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition, keyInstructions: true)
!48 = !DILocation(line: 48, column: 1, scope: !4)
!49 = !DILocation(line: 1, scope: !47, inlinedAt: !48)
!50 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!51 = !{!50}
!52 = !{i32 89, !"Debug Info Version", i32 3}
