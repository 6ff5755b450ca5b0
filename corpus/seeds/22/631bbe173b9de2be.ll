; reaches 60300807
define void @naked2(i32 %0) naked {
  call void asm sideeffect "ret", ""()
  unreachable
}
define <2 x ptr addrspace(1)> @f3() {
  ret <2 x ptr addrspace(1)> addrspacecast (<2 x ptr addrspace(6)> getelementptr inbounds inrange(0, 8) ({}, <2 x ptr addrspace(6)> <ptr addrspace(6) inttoptr (i64 1 to ptr addrspace(6)), ptr addrspace(6) null>) to <2 x ptr addrspace(1)>)
}
define target("custom", i8, 2) @f5(i8 %0, i32 %1, [2 x i32] inreg %2) unnamed_addr section ".text.hot" !dbg !8 {
  call void asm "mov $0, $1", "=*m"(ptr elementtype(float) null)
  %4 = zext nneg i8 0 to i128, !dbg !9
  call void @llvm.dbg.assign(metadata i32 %1, metadata !13, metadata !DIExpression(DW_OP_constu, 4, DW_OP_minus), metadata !15, metadata ptr null, metadata !DIExpression()), !dbg !14
  %5 = bitcast double undef to i64, !pcsections !10
  store i64 1, ptr null, !DIAssignID !15
  ret target("custom", i8, 2) poison, !dbg !16
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Pascal, file: !1, producer: "llvet", emissionKind: FullDebug, macros: !18, flags: "-O2", runtimeVersion: 2, sysroot: "/", sdk: "sdk")
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = !{null, !2, !3}
!5 = !DISubroutineType(types: !4, cc: DW_CC_LLVM_PreserveAll)
!6 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !8, entity: !1, file: !1, line: 57)
!7 = !{!6}
!8 = distinct !DISubprogram(name: "f", scope: !0, file: !1, line: 81, type: !5, spFlags: DISPFlagDefinition, unit: !0, flags: DIFlagNoReturn, retainedNodes: !7)
!9 = !DILocation(line: 2, column: 1, scope: !8)
!10 = !{}
!11 = !DILexicalBlockFile(scope: !8, file: !1, discriminator: 1)
!12 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!13 = !DILocalVariable(name: "v", scope: !11, file: !1, line: 55, line: 55, line: 55, type: !12)
declare void @llvm.dbg.assign(metadata, metadata, metadata, metadata, metadata, metadata)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!19}
!14 = !DILocation(line: 25, column: 1, scope: !8)
!15 = distinct !DIAssignID()
!16 = !DILocation(line: 64, column: 1, scope: !8)
!17 = !DIMacro(type: DW_MACINFO_define, line: 1, name: "NAME", value: "1")
!18 = !{!17}
!19 = !{i32 2, !"Debug Info Version", i32 3}
