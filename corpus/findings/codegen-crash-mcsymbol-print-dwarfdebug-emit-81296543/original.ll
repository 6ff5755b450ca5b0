target triple = "x86_64-pc-windows-msvc"
declare void @f2(ptr writable writeonly)
define external protected <3 x i7> @f3(ptr %arg15, i1 %arg16, ...) local_unnamed_addr nosanitize_coverage !dbg !4 {
entry:
  %v17 = getelementptr { i8, float }, <2 x ptr> zeroinitializer, i32 0, i32 1, !dbg !20, !annotation !21
  %v22 = fcmp nnan une float -2.5, -2.5
  call void @llvm.va_start.p0(ptr %arg15)
  %v23 = va_arg ptr %arg15, i1
  call void @llvm.va_end.p0(ptr %arg15)
  ret <3 x i7> undef, !dbg !24
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Fortran, file: !1, producer: "llvet", emissionKind: DebugDirectivesOnly, isOptimized: true, nameTableKind: GNU, debugInfoForProfiling: true)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!25}
!1 = !DIFile(filename: "a.c", directory: "/src")
!5 = !DIModule(scope: null, name: "module", includePath: "/include")
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{null, !6}
!8 = !DISubroutineType(types: !7)
!9 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!10 = !{!{!"tag", !"value"}}
!11 = !DIDerivedType(tag: DW_TAG_restrict_type, name: "t", scope: !1, file: !1, line: 77, baseType: !9, align: 64, annotations: !10)
!12 = !DINamespace(name: "space", scope: null, exportSymbols: true)
!13 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !4, entity: !12, file: !1, line: 63)
!14 = !{!13}
!4 = distinct !DISubprogram(name: "f", scope: !5, file: !1, line: 33, type: !8, spFlags: DISPFlagDefinition, unit: !0, containingType: !11, virtualIndex: 1, thisAdjustment: -8, retainedNodes: !14, keyInstructions: true)
!18 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition, keyInstructions: true)
!19 = !DILocation(line: 18, column: 1, scope: !4, isImplicitCode: true)
!20 = !DILocation(line: 1, scope: !18, inlinedAt: !19)
!21 = !{!{!"b", !"b", !"b"}}
declare void @llvm.va_start.p0(ptr)
declare void @llvm.va_end.p0(ptr)
!24 = !DILocation(line: 79, column: 1, scope: !4)
!25 = !{i32 2, !"Debug Info Version", i32 3}
