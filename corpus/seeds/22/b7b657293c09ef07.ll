; minimized, reaches 33090a48 33090bdc 33090be3 33090bf5
target triple = "s390x-ibm-linux"
%struct11 = type { i32, ptr }
@g2 = global i64 0, !dbg !9
declare void @f10(<{ ptr, i32, ptr }> noundef, i1 range(i1 -1, 0), %struct11 noundef noundef) vscale_range(4, 4)
define i32 @f12(<4 x half> %arg22) local_unnamed_addr personality ptr @ProcessCLRException !dbg !13 {
entry:
  %v23 = load i256, ptr null, !range !24
  invoke void @external27() to label %next25 unwind label %pad26
pad26:
  %switch28 = catchswitch within none [label %first29, label %second30] unwind to caller
first29:
  %one31 = catchpad within %switch28 [i64 undef]
  catchret from %one31 to label %next25
second30:
  %two33 = catchpad within %switch28 []
  catchret from %two33 to label %next25
next25:
  ret i32 poison, !dbg !35
}
!0 = distinct !DICompileUnit(language: DW_LANG_Fortran90, file: !1, producer: "llvet", emissionKind: NoDebug)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!36}
!1 = !DIFile(filename: "a.c", directory: "/src")
!3 = !DIModule(scope: null, name: "module", includePath: "/include", file: !1, line: 7, configMacros: "-DX", apinotes: "notes", isDecl: true)
!4 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!5 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!6 = !DIDerivedType(tag: DW_TAG_member, name: "s", baseType: !5, flags: DIFlagStaticMember, extraData: i32 1)
!7 = !{!{!"tag", !"value"}}
!8 = distinct !DIGlobalVariable(name: "g", scope: !3, file: !1, line: 24, type: !4, isLocal: false, isDefinition: true, declaration: !6, annotations: !7)
!9 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
declare i32 @ProcessCLRException(...)
!14 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!15 = !DIModule(scope: null, name: "module", includePath: "/include")
!16 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!17 = !DIDerivedType(tag: DW_TAG_typedef, name: "t", scope: !15, file: !1, line: 55, b,seType: !16, align: 64)
!18 = !{null, !14, !17}
!19 = !DISubroutineType(types: !18)
!20 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !13, entity: !0, file: !1, line: 20)
!21 = !{!20}
!13 = distinct !DISubprogram(name: "f", scope: !0, file: !1, line: 24, type: !19, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !21, keyInstructions: true)
!24 = !{i256 -5, i256 8}
declare void @external27()
!34 = distinct !DILexicalBlock(scope: !13, file: !1, line: 2, column: 3)
!35 = !DILocation(line: 59, column: 1, scope: !34)
!36 = !{i32 2, !"Debug Info Version", i32 3}
