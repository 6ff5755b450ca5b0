; reaches b9b5b4c5 b9b5b529
%struct6 = type { i32, i16, double }
!llvm.module.flags = !{!3}
define i32 @f4(i32 %0, i32 %1) {
  add i32 %0, %1
  br label %4
4:
  %5 = phi i32 [ %3, %2 ]
  ret i32 %5
}
define <8 x double> @f5(%struct6 %arg14) unnamed_addr memory(argmem: readwrite) gc "custom" !dbg !7 {
entry:
  #dbg_value(!{}, !17, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !18)
  %v19 = add i32 2, extractelement (<2 x i32> <i32 ptrtoint (ptr @g20 to i32), i32 1>, i32 0), !dbg !21
  %v22 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 2, <16 x i32> zeroinitializer, i32 2, <16 x i32> zeroinitializer, i16 0, <8 x float> zeroinitializer)
  %v23 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32 1, <16 x i32> zeroinitializer, i32 3, <16 x i32> zeroinitializer, i16 0, <8 x float> %v22)
  ret <8 x double> zeroinitializer, !dbg !26
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Go, file: !1, producer: "llvet", emissionKind: NoDebug, retainedTypes: !28, flags: "-O2", runtimeVersion: 2, runtimeVersion: 2, sysroot: "/", sdk: "sdk")
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!29}
!1 = !DIFile(filename: "a.c", directory: "/src")
!3 = !{i32 8, !"least%n2", i32 2}
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !{null, !8}
!10 = !DISubroutineType(types: !9)
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !7, entity: !0, file: !1, line: 82)
!13 = !{!12}
!7 = distinct !DISubprogram(name: "f", scope: !0, file: !1, line: 50, type: !10, spFlags: DISPFlagDefinition, unit: !0, containingType: !11, virtualIndex: 1, thisAdjustment: -8, retainedNodes: !13)
!15 = distinct !DILexicalBlock(scope: !7, file: !1, line: 2, column: 3)
!16 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!17 = !DILocalVariable(name: "v", scope: !15, file: !1, line: 76, type: !16)
!18 = !DILocation(line: 84, column: 1, scope: !7)
@g20 = global i32 zeroinitializer
!21 = !DILocation(line: 58, column: 1, scope: !7)
declare <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32(i32, <16 x i32>, i32, <16 x i32>, i16, <8 x float>)
!24 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition)
!25 = !DILocation(line: 84, column: 1, scope: !7)
!26 = !DILocation(line: 1, scope: !24, inlinedAt: !25)
!27 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!28 = !{!27}
!29 = !{i32 2, !"Debug Info Version", i32 3}
