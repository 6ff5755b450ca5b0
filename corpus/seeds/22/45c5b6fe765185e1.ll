; minimized, reaches 330900b0
define nofpclass(nan pinf) double @f2(<4 x i8> %arg31, i32 signext %arg32, i32 %arg33) unnamed_addr memory(inaccessiblemem: readwrite) personality i32 15 !dbg !29 {
entry:
  #dbg_label(!30, !31)
  %v36 = add nuw nsw <4 x i8> %arg31, %arg31
  %v37 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v5i32(i32 4, <16 x i32> poison, i32 2, <5 x i32> zeroinitializer, i16 127, <8 x float> splat (float 0x7FF4000000000000))
  ret double 0.0
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_UPC, file: !1, producer: "llvet", emissionKind: NoDebug, imports: !34, flags: "-O2", runtimeVersion: 2, sysroot: "/", sdk: "sdk")
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIModule(scope: null, name: "module", includePath: "/include", file: !1, line: 50, configMacros: "-DX", apinotes: "notes", isDecl: true)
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
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed, flags: DIFlagPrivate)
!14 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!19 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!20 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!21 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!22 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!23 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!24 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!25 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!26 = !DIBasicType !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!27 = !{null, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26}
!28 = !DISubroutineType(types: !27, flags: DIFlagLValueReference)
!29 = distinct !DISubprogram(name: "f", scope: !2, file: !1, line: 7, type: !28, spFlags: DISPFlagDefinition, unit: !0)
!30 = !DILabel( name: "l", file: !1, line: 79, column: 2, isArtificial: true, coroSuspendIdx: 1)
!31 = !DILocation(line: 67, column: 1, scope: !29, isImplicitCode: true)
declare <8 x float> @llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v5i32(i32, <16 x i32>, i32, <5 x i32>, i16, <8 x float>)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!35}
!32 = !DIModule(scope: null, name: "module", includePath: "/include", file: !1, line: 76, configMacros: "-DX", apinotes: "notes", isDecl: true)
!33 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !32, entity: !1, file: !1, line: 59)
!34 = !{}
!35 = !{i32 2, !"Debug Info Version", i32 3}
