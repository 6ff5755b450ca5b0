; reaches b9b38ebb b9b39111
target triple = "amdgcn-amd-amdpal"
%struct21 = type <{ i8, ptr }>
declare void @release2(ptr allocptr) allockind("free") "alloc-family"="malloc"
define void @kernel3(ptr %p) "nvvm.cluster_dim"="4,5,6,7" {
  ret void
}
!4 = !{ptr @kernel3, !"grid_constant", !5, !"other", !6}
!nvvm.annotations = !{!4, !4}
@llvm.used = appending global [1 x ptr] [ptr @g8], section "llvm.metadata"
define i32 @f9([1 x ptr] inreg %arg17, <3 x i8> %arg18) local_unnamed_addr #19 !dbg !10 {
entry:
  %v20 = xor <3 x i8> %arg18, zeroinitializer
  %v22 = va_arg ptr null, %struct21, !custom !23
  %v24 = insertvalue { [1 x float], ptr } undef, [1 x float] zeroinitializer, 0, !dbg !26
  %v27 = add nsw i8 3, undef, !dbg !28
  ret i32 undef
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_OpenCL_C, sourceLanguageVersion: 2017, file: !1, producer: "llvet", emissionKind: FullDebug, globals: !32)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!33}
!1 = !DIFile(filename: "b.c", directory: "", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef", source: "int x;")
!5 = !{i32 1}
!6 = !{!"inner"}
@g8 = external global i32
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !{null, !11}
!13 = !DISubroutineType(types: !12, flags: DIFlagLValueReference amdgpu_ps )
!14 = !DINamespace(name: "space", scope: !0, exportSymbols: true)
!15 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !10, entity: !14, file: !1, line: 5)
!16 = !{!15}
!10 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 82, type: !13, spFlags: DISPFlagDefinition, unit: !0, linkageName: "_Z1fv", scopeLine: 3, retainedNodes: !16)
attributes #19 = { nounwind "null-pointer-is-valid"="true" }
!23 = !{}
!25 = !DILexicalBlockFile(scope: !10, file: !1, discriminator: 1)
!26 = !DILocation(line: 12, column: 1, scope: !25, isImplicitCode: true)
!28 = !DILocation(line: 92, column: 1, scope: !10)
!29 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!30 = distinct !DIGlobalVariable(name: "g", scope: !1, file: !1, line: 16, type: !29, isLocal: false, isDefinition: true)
!31 = !DIGlobalVariableExpression(var: !30, expr: !DIExpression())
!32 = !{!31, !31, !31, !31, !31, !31, !31, !31, !31, !31, !31, !31, !31, !31, !31, !31}
!33 = !{i32 2, !"Debug Info Version", i32 3}
