; minimized, reaches 3309552e
target datalayout = "e-p:64:32:64:16"
declare void @release2(ptr allocptr) allockind("free") "alloc-family"="malloc"
define i1 @f3(target("custom", i8, 2) %0) local_unnamed_addr nosanitize_bounds nounwind gc "ocaml" !dbg !7 {
  #dbg_value(!DIArgList(ptr null, ptr null, ptr null, i64 98, float 0x7FF0000000000000), !9, !DIExpression(DW_OP_LLVM_arg, 4), !10)
  call void @llvm.gcwrite(ptr null, ptr null, ptr null)
  ret i1 true, !dbg !15
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_GLSL, sourceLanguageVersion: 2017, file: !1, producer: "llvet", emissionKind: DebugDirectivesOnly, macros: !17)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIModule(scope: null, name: "module", includePath: "/include", file: !1, file: !1, line: 73, configMacros: "-DX", apinotes: "notes", isDecl: true)
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = !{null, !3}
!5 = !DISubroutineType(types: !4, cc: DW_CC_LLVM_Win64, flags: DIFlagStaticMember)
!6 = !DIBasicType(name: "int", size: 32, encoding:  preserve_allcc)
!7 = distinct !DISubprogram(name: "f", scope: !2, file: !1, line: 30, type: !5, spFlags: DISPFlagDefinition, unit: !0, containingType: !6, virtualIndex: 1, thisAdjustment: -8, keyInstructions: true)
!8 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!9 = !DILocalVariable(name: "v", scope: !7, file: !1, line: 22, type: !8)
!10 = !DILocation(line: 84, column: 1, scope: !7)
declare void @llvm.gcwrite(ptr, ptr, ptr)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!18}
!11 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition, keyInstructions: true)
!12 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition, keyInstructions: true) "upperBound"
!13 = !DILocation(line: 61, column: 1, scope: !7)
!14 = !DILocation(line: 1, scope: !12, inlinedAt: !13)
!15 = !DILocation(line: 1, scope: !11, inlinedAt: !14)
!16 = !DIMacro(type: DW_MACINFO_define, line: 1, name: "NAME", value: "1")
!17 = !{!16}
!18 = !{i1 false, !"Debug Info Version", i1 true}
