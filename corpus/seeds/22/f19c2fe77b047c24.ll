; minimized, reaches 3307ba61
target datalayout = "e"
%opaque14 = type opaque
@llvm.compiler.used = appending global [1 x ptr] [ptr @g3], section "llvm.metadata"
define range(i32 0, 1) <4 x i32> @f4(<{ i1, ptr }> %arg8, { <1 x float>, float, double } inreg %arg9) local_unnamed_addr alwaysinline nounwind !dbg !4 {
entry:
  #dbg_declare(!DIArgList(ptr undef, <{ i1, ptr }> zeroinitializer), !6, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 0, DW_OP_plus, DW_OP_stack_value), !7)
  %v15 = extractvalue { i8, [2 x %opaque14] } { i8 0, [2 x %opaque14] zeroinitializer }, 1, !dbg !8
  %v17 = notail call double @llvm.cos.f64(double allocalign 150.0), !dbg !10
  ret <4 x i32> splat (i32 3)
}
!0 = distinct !DICompileUnit(language: DW_LANG_Fortran90, file: !1, producer: "llvet", emissionKind: NoDebug, imports: !15, dwoId: 7, splitDebugFilename: "a.dwo", splitDebugInlining: false, rangesBaseAddress: true)
!1 = !DIFile(filename: "a.c", directory: "/src")
@g3 = global i32 0
!2 = !{null}
!3 = !DISubroutineType(types: !2)
!4 = distinct !DISubprogram(name: "f", scope: !0, file: !1, line: 73, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "v", scope: !4, file: !1, line: 9, type: !5)
!7 = !DILocation(line: 81, column: 1, scope: !4)
!8 = !DILocation(line: 88, column: 1, scope: !4, isImplicitCode: true)
declare double @llvm.cos.f64(double)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!16 !16}
!9 = distinct !DILexicalBlock(scope: !4, file: !1, line: 2, column: 3)
!10 = !DILocation(line: 84, column: 1, scope: !9, isImplicitCode: true)
!11 = !DIModule(scope: null, includePath: "/include", file: !1, line: 39, configMacros: "-DX", apinotes: "notes", isDecl: true)
!12 = !DINamespace(name: "space", scope: null)
!13 = !{}
!14 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !11, entity: !12, file: !1, line: 64, name: "alias", elements: !13)
!15 = !{!14}
!16 = !{i32 2, !"Debug Info Version", i32 3}
