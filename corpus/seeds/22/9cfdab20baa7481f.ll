; minimized, reaches 33091791
target triple = "thumbv7em-none-eabi"
%struct8 = type <{ i8, x86_fp80 }>
define void @f2(<4 x x86_fp80> %arg3, <4 x x86_fp80> %arg4) {
  %v5 = call <4 x x86_fp80> @llvm.x86.sse41.pminud(<4 x x86_fp80> %arg3, <4 x x86_fp80> %arg4)
  ret void
}
define void @f6(i1 %c) {
  %outer = call token @llvm.experimental.convergence.anchor()
  br label %loop
loop:
  br i1 %c, label %side, label %latch
side:
  %heart = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %outer), "custom"(ptr zeroinitializer) ]
  br label %latch
latch:
  br label %loop
}
define "key" %struct8 @f7(i1 %arg39) unnamed_addr memory(target_mem0: read) nounwind personality ptr @rust_eh_personality !dbg !31 {
entry:
  %guard41 = alloca ptr
  call void @llvm.stackprotector(ptr null, ptr %guard41)
  call void @llvm.unheard.of(metadata !"text", token none)
  notail call void @external42(target("custom", i8, 2) poison), !dbg !35
  br label %live47
unused48:
  %caught49 = landingpad { ptr, x86_fp80 } cleanup
  resume { ptr, x86_fp80 } %caught49
live47:
  ret %struct8 zeroinitializer, !dbg !38
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Cobol, sourceLanguageVersion: 2017, file: !1, producer: "llvet", emissionKind: NoDebug, globals: !42, dwoId: 7, splitDebugFilename: "a.dwo", splitDebugInlining: false, rangesBaseAddress: true)
!1 = !DIFile(filename: "a.c", directory: "/src")
declare <4 x x86_fp80> @llvm.x86.sse41.pminud(<4 x x86_fp80>, <4 x x86_fp80>)
declare token @llvm.experimental.convergence.anchor()
declare token @llvm.experimental.convergence.loop()
declare x86_fp80 @rust_eh_personality(...)
!2 = !DIModule(scope: null, name: "module", includePath: "/include", file: !1, line: 95, configMacros: "-DX", apinotes: "notes", isDecl: true)
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!19 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!20 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!21 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!22 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!23 = !{}
!24 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "s", scope: !1, file: !1, line: 22, size: i64 8, elements: !23, vtableHolder: !24)
!25 = !{null, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !24}
!26 = !DISubroutineType(types: !25, cc: DW_CC_BORLAND_fastcall)
!27 = !{!DIEnumerator(name: "a", value: 18446744073709551616)}
!28 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "e", name: "e", name: "e", baseType: !24, size: 32, enumKind: DW_APPLE_ENUM_KIND_Open, elements: !27)
!29 = !DIDerivedType(tag: DW_TAG_set_type, baseType: !28)
!30 = !{!29}
!31 = distinct !DISubprogram(name: "f", scope: !2, file: !1, line: 47, type: !26, spFlags: DISPFlagDefinition, unit: !0, thrownTypes: !30)
declare void @llvm.stackprotector(ptr, ptr)
declare void @llvm.unheard.of(metadata, token)
declare void @external42(target("custom", i8, 2)) vscale_range(3, 4)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!43}
!32 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition)
!33 = !DILexicalBlockFile(scope: !31, file: !1, discriminator: 1)
!34 = !DILocation(line: 16, column: 1, scope: !33)
!35 = !DILocation(line: 1, scope: !32, inlinedAt: !34)
!36 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition)
!37 = !DILocation(line: 7, column: 1, scope: !31)
!38 = !DILocation(line: 1, scope: !36, inlinedAt: !37)
!39 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!40 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, line: 99, type: !39, isLocal: false, isDefinition: true)
!41 = !DIGlobalVariableExpression(var: !40, expr: !DIExpression())
!42 = !{!41}
!43 = !{x86_fp80 2, !"Debug Info Version", x86_fp80 3}
