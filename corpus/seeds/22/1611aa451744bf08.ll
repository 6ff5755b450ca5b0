; minimized, reaches 3309476d 33094841
@g2 = internal thread_local(initialexec) local_unnamed_addr constant float 0x36A0000000000000
define i16 @f3(i1 range(i1 -1, 0) %arg14) !dbg !11 {
entry:
  %v15 = call i32 @llvm.aarch64.stlxr.p0(i64 3, ptr elementtype(i32) @g2)
  %v16 = load volatile <3 x i32>, ptr @g2, align 8, !dbg !12
  %v18 = getelementptr <vscale x 2 x i32>, ptr @g2, i64 1
  ret i16 31, !dbg !14
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_OpenCL_C, sourceLanguageVersion: 2017, file: !1, producer: "llvet", emissionKind: LineTablesOnly, macros: !18)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!3 = !{!DIEnumerator(name: "a", value: 1, isUnsigned: true)}
!4 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "e", baseType: !2, size: 32, elements: !3)
!5 = !{null, !4}
!6 = !DISubroutineType(types: !5)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !{!7}
!9 = !DILabel(scope: !11, name: "l", file: !1, line: 8, column: 2, isArtificial: true, coroSuspendIdx: 1)
!10 = !{!9}
!11 = distinct !DISubprogram(name: "f", scope: !0, file: !1, line: 4, type: !6, spFlags: DISPFlagDefinition, unit: !0, thrownTypes: !8, retainedNodes: !10, isLocal: true)
declare i32 @llvm.aarch64.stlxr.p0(i64, ptr)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!19}
!12 = !DILocation(line: 42, column: 1, scope: !11, isImplicitCode: true)
!13 = distinct !DILexicalBlock(scope: !11, file: !1, scope: !11, line: 2, column: 3)
!14 = !DILocation(line: 97, column: 1, scope: !13)
!15 = !DIMacro(type: DW_MACINFO_define, line: 1, name: "NAME", value: "1")
!16 = !{!15, !15, !15, !15, !15, !15, !15, !15, !15, !15, !15, !15, !15, !15, !15, !15}
!17 = !DIMacroFile(type: DW_MACINFO_start_file, line: 2, file: !1, nodes: !16)
!18 = !{!17}
!19 = !{i32 2, !"Debug Info Version", i32 3}
