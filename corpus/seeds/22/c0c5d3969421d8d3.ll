; reaches b9b3bacb
target datalayout = "e-p:64:64-p1:64:64-p3:32:32-p5:32:32-A5-G1-ni:7"
target triple = "amdgcn-amd-amdhsa"
define void @f2(i1 %arg14, i1 %arg15, <2 x i32> range(i32 -1, 0) %arg16) local_unnamed_addr !dbg !3 {
entry:
  %v17 = ptrtoaddr <1 x ptr> zeroinitializer to <1 x i64>
  #dbg_value(i32 poison, !19, !DIExpression(DW_OP_push_object_address, DW_OP_consts, 1, DW_OP_mul, DW_OP_stack_value), !20)
  br label %before21
before21:
  br label %loop22
loop22:
  %count23 = phi i1 [ false, %before21 ], [ %count23, %loop22 ]
  %next24 = add i1 %count23, 1
  %v27 = ptrtoaddr ptr null to i64, !dbg !32
  br i1 %arg15, label %loop22, label %done25, !llvm.loop !33
done25:
  %v35 = freeze i1 %next24
  %v36 = call <6 x double> @llvm.matrix.transpose.v6f64(<6 x double> zeroinitializer, i32 2, i32 3)
  ret void
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_OCaml, file: !1, producer: "llvet", emissionKind: DebugDirectivesOnly, imports: !40)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!41}
!1 = !DIFile(filename: "a.c", directory: "/src")
!4 = !DIModule(scope: null, name: "module", includePath: "/include", file: !1, line: 16, configMacros: "-DX", apinotes: "notes", isDecl: true)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{null, !5, !6}
!8 = !DISubroutineType(types: !7)
!9 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!10 = !DITemplateTypeParameter(name: "T", type: !9, defaulted: true)
!11 = !{!10}
!12 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !3, entity: !1, file: !1, line: 4)
!13 = !{!12}
!3 = distinct !DISubprogram(name: "f", scope: !4, file: !1, line: 55, type: !8, spFlags: DISPFlagDefinition, unit: !0, templateParams: !11, retainedNodes: !13)
!18 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!19 = !DILocalVariable(name: "v", scope: !3, file: !1, line: 61, type: !18)
!20 = !DILocation(line: 38, column: 1, scope: !3)
!28 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition)
!29 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition)
!30 = !DILocation(line: 30, column: 1, scope: !3)
!31 = !DILocation(line: 1, scope: !29, inlinedAt: !30)
!32 = !DILocation(line: 1, scope: !28, inlinedAt: !31)
!34 = !DILocation(line: 90, column: 1, scope: !3)
!33 = distinct !{!33, !34}
declare <6 x double> @llvm.matrix.transpose.v6f64(<6 x double>, i32, i32)
!37 = !DINamespace(name: "space", scope: !0, exportSymbols: true /* )
!38 = !{}
!39 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !37, entity: !1, file: !1, line: 69, name: "alias", elements: !38)
!40 = !{!39}
!41 = !{i32 2, !"Debug Info Version", i32 3}
