; minimized, reaches 33095ad6
target triple = "amdgcn-amd-amdhsa"
@g2 = unnamed_addr constant double -0.0, sanitize_address_dyninit
!\01odd = !{!3, !4}
define fp128 @f5(fp128 %arg18) local_unnamed_addr personality ptr @rust_eh_personality !dbg !6 {
entry:
  call void @external19(), !mmra !41
  %result42 = invoke fp128 @external48() to label %first43 unwind label %pad44
first43:
  invoke void asm sideeffect unwind "", ""() to label %second45 unwind label %pad44
pad44:
  %caught46 = landingpad { ptr, fp128 } cleanup
  resume { ptr, fp128 } %caught46
second45:
  %v49 = freeze fp128 %result42
  invoke void @external53() to label %ok51 unwind label %pad50, !prof !54
pad50:
  %caught52 = landingpad { ptr, fp128 } cleanup
  tail call void @llvm.dbg.label(metadata !57), !dbg !58
  unreachable
ok51:
  ret fp128 %v49, !dbg !62
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Kotlin, file: !1, producer: "llvet", emissionKind: DebugDirectivesOnly, macros: !64)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!65}
!1 = !DIFile(filename: "a.c", directory: "/src")
!3 = !{}
!4 = !{}
declare fp128 @rust_eh_personality(...)
!7 = !DIModule(scope: null, name: "module", includePath: "/include", file: !1, line: 73, configMacros: "-DX", apinotes: "notes", isDecl: true)
!8 = !{null}
!9 = !DISubroutineType(types: !8)
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !DITemplateValueParameter(name: "N", type: !10, defaulted: true, value: fp128 1)
!12 = !{!11}
!13 = !DINamespace(name: "space", scope: null)
!14 = !{null}
!15 = !DISubroutineType(types: !14, cc: DW_CC_LLVM_Swift)
!16 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!17 = !DISubprogram(name: "d", scope: !13, file: !1, line: 78, type: !15, isDefinition: false, isLocal: true, isOptimized: true, virtuality: , containingType: !16, virtualIndex: 1, thisAdjustment: -8)
!6 = distinct !DISubprogram(name: "f", scope: !7, file: !1, line: 44, type: !9, spFlags: DISPFlagDefinition, unit: !0, templateParams: !12, declaration: !17)
declare void @external19()
!20 = !{!"a", !"b"}
!21 = !{!"a", !"b"}
!22 = !{!"a", !"b"}
!23 = !{!"a", !"b"}
!24 = !GenericDINode(tag: 1, header: "a", operands: {!"b"})
!25 = !{!"a", !"b"}
!26 = !{!"a", !"b"}
!27 = !{!"a", !"b"}
!28 = !{!"a", !"b"}
!29 = !{!"a", !"b"}
!30 = !{!"a", !"b"}
!31 = !{!"a", !"b"}
!32 = !{!"a", !"b"}
!33 = !{!"a", !"b"}
!34 = !{!"a", !"b"}
!35 = !{!"a", !"b"}
!36 = !{!"a", !"b"}
!37 = !{!"a", !"b"}
!38 = !{!"a", !"b"}
!39 = !{!"a", !"b"}
!40 = !{!"a", !"b"}
!41 = !{!20, !21, !22, i64 -1, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36, !37, !38, !39, !40}
declare fp128 @external48()
declare void @external53()
!54 = !{!"branch_weights", fp128 1, fp128 6}
!55 = !DILexicalBlockFile(scope: !6, file: !1, discriminator: 1)
!56 = distinct !DILexicalBlock(scope: !55, file: !1, line: 2, column: 3)
!57 = !DILabel(scope: !56, name: "l", file: !1, line: 27)
declare void @llvm.dbg.label(metadata)
!58 = !DILocation(line: 4, column: 1, scope: !6)
!59 = distinct !DILexicalBlock(scope: !6, file: !1, line: 2, column: 3)
!60 = distinct !DILexicalBlock(scope: !59, file: !1, line: 2, column: 3)
!61 = !DILexicalBlockFile(scope: !60, file: !1, discriminator: 1)
!62 = !DILocation(line: 38, column: 1, scope: !61)
!63 = !DIMacro(type: DW_MACINFO_undef, line: 1, name: "NAME", value: "2")
!64 = !{!63}
!65 = !{fp128 2, !"Debug Info Version", fp128 3}
