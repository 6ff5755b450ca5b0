; minimized, reaches 330963d8 330963f8 3309640c
define void @f4(i32 %arg8, target("custom", i8, 2) noundef %arg9) unnamed_addr memory(none) nounwind !dbg !5 {
entry:
  %v11 = fdiv float poison, bitcast (i32 ptrtoint (ptr @g12 to i32) to float), !fpmath !6
  %v21 = call i1 @llvm.ushl.sat.i1(i1 false, i1 false, i1 false)
  tail call void @llvm.dbg.addr(metadata ptr undef, metadata !9, metadata !DIExpression(DW_OP_plus_uconst, 8, DW_OP_dup, DW_OP_xor, DW_OP_stack_value)), !dbg !11
  %v19 = and i7 3, 0, !dbg !12
  ret void, !dbg !16
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Java, sourceLanguageVersion: 2017, file: !1, producer: "llvet", emissionKind: FullDebug, globals: !23, dwoId: 7, splitDebugFilename: "a.dwo", splitDebugInlining: false, rangesBaseAddress: true)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !{i32 4, !"custom%n2", i32 1}
!3 = !{null}
!4 = !DISubroutineType(types: !3)
!5 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 10, type: !4, spFlags: DISPFlagDefinition, unit: !0, keyInstructions: true)
@g12 = global i32 0
!6 = !{float 2.5}
!7 = distinct !DILexicalBlock(scope: !5, file: !1, line: 2, column: 3)
!8 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!9 = !DILocalVariable(name: "v", scope: !7, file: !1, line: 30, type: !8)
declare void @llvm.dbg.addr(metadata, metadata, metadata)
!10 = distinct !DILexicalBlock(scope: !5, file: !1, line: 2, column: 3)
!11 = !DILocation(line: 29, column: 1, scope: !10)
!12 = !DILocation(line: 96, column: 1, scope: !5, atomGroup: 1, atomRank: 1)
declare i1 @llvm.ushl.sat.i1(i1, i1, i1)
!llvm.module.flags = !{!2, !24}
!llvm.dbg.cu = !{!0}
!13 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition, keyInstructions: true)
!14 = distinct !DILexicalBlock(scope: !5, file: !1, line: 2, column: 3)
!15 = !DILocation(line: 57, column: 1, scope: !14)
!16 = !DILocation(line: 1, scope: !13, inlinedAt: !15)
!17 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!18 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!19 = !DITemplateValueParameter(name: "N", type: !18, defaulted: true, value: i32 1)
!20 = !{!19}
!21 = distinct !DIGlobalVariable(name: "g", scope: !1, type: !1, line: 35, type: !17, isLocal: false, isDefinition: true, templateParams: !20)
!22 = !DIGlobalVariableExpression(var: !21, expr: !DIExpression())
!23 = !{!22}
!24 = !{i32 2, !"Debug Info Version", i32 3}
