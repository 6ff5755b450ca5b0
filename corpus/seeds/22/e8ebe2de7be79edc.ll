; minimized, reaches 3309713c
source_filename = "a b\C3\A9.c"
define i256 @f2(i256 %0, i1 %1) {
  ret i256 %0
}
@g3 = global i64 0, !dbg !8
declare range(i64 1, 0) i64 @f11(<2 x i64> noundef, ptr noundef) optdebug
define void @f12(target("aarch64.svcount") %0, i128 %1, ptr dead_on_return %2) unnamed_addr gc "statepoint-example" personality ptr @__gxx_personality_v0 !dbg !18 {
  #dbg_label(!19, !21)
  %4 = call i64 @llvm.experimental.gc.get.pointer.offset.p0(ptr %2)
  ret void
}
!1 = !DIFile(filename: "b.c", directory: "", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef", source: "int x;")
!2 = !DINamespace(name: "space", scope: null, exportSymbols: true)
!3 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DITemplateTypeParameter(name: "T", type: !4, defaulted: true)
!6 = !{!5}
!7 = distinct !DIGlobalVariable(name: "g", scope: !2, file: !1, line: 1, type: !3, isLocal: false, isDefinition: true, templateParams: !6)
!8 = !DIGlobalVariableExpression(var: !7, expr: !DIExpression(DW_OP_lit0, DW_OP_not, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_stack_value))
declare i128 @__gxx_personality_v0(...)
!9 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !{null, !9, !10}
!12 = !DISubroutineType(types: !11)
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !{!13}
!15 = !{}
!16 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !18, entity: !0, file: !1, line: 36, name: "alias", elements: !15)
!17 = !{!16}
!18 = distinct !DISubprogram(name: "f", scope: !0, file: !1, line: 35, type: !12, spFlags: DISPFlagDefinition, unit: !0, thrownTypes: !14, retainedNodes: !17, keyInstructions: true)
!19 = !DILabel(scope: !18, name: "l", file: !1, line: 90, column: 2, isArtificial: true, line: 1)
!20 = distinct !DILexicalBlock(scope: !18, file: !1, line: 2, column: 3)
!21 = !DILocation(line: 22, column: 1, scope: !20, atomGroup: 1, atomRank: 1)
declare i64 @llvm.experimental.gc.get.pointer.offset.p0(ptr)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!33}
!22 = !DINamespace(name: "space", scope: null)
!23 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!24 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!25 = !DITemplateValueParameter(name: "N", type: !24, value: i128 1)
!26 = !{!25}
!27 = !DIDerivedType(tag: DW_TAG_template_alias, baseType: !23, extraData: !26)
!28 = !{!27}
!29 = !DICompositeType(tag: DW_TAG_structure_type, name: "s", scope: !22, file: !1, line: 56, size: 0, elements: !28, vtableHolder: !29)
!30 = !{!DIEnumerator(name: "a", value: 0)}
!0 = distinct !DICompileUnit(language: DW_LANG_Metal, file: !1, producer: "llvet", emissionKind: DebugDirectivesOnly, enums: !32, flags: "-O2", runtimeVersion: 2, sysroot: "/", sdk: "sdk")
!31 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "e", baseType: !29, size: 32, enumKind: DW_APPLE_ENUM_KIND_Closed, elements: !30)
!32 = !{!31}
!33 = !{i128 2, !"Debug Info Version", i128 18446744073709551619}
