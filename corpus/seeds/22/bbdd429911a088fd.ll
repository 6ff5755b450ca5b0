; minimized, reaches 3308e9fc
target datalayout = "e"
define target("spirv.Image", float, 1) @f2(<4 x i64> range(i64 1, 0) %arg36, ptr captures(provenance) %arg37, i32 range(i32 0, 1) %arg38) unnamed_addr !dbg !34 {
entry:
  store ptr %arg37, ptr %arg37, !captures !35
  %v40 = call ptr @llvm.objc.autorelease(ptr %v40), !dbg !38
  %v44 = call cc 99 target("riscv.vector.tuple", <vscale x 8 x i8>, 2) %arg37(float 1000.0, <vscale x 4 x ptr> zeroinitializer), !dbg !41
  %v48 = call <2 x i16> @llvm.amdgcn.global.atomic.fadd.v2i16.p0(ptr %v40, <2 x i16> <i16 3, i16 1>)
  ret target("spirv.Image", float, 1) undef
}
define weak_odr ptr addrspace(200) @f49(ptr dead_on_return %arg55, { i128, i16, bfloat } %arg56) !dbg !46 {
entry:
  %v57 = call <8 x i32> @llvm.loongarch.lasx.xvftintrz.wu.s(<8 x float> zeroinitializer)
  %out58 = callbr i32 asm "", "=r,!i"() to label %fall59 [label %jump60]
jump60:
  %v61 = call i32 @llvm.callbr.landingpad.i32(i32 %out58)
  br label %fall59
fall59:
  br label %after62
0:
  unreachable
after62:
  ret ptr addrspace(200) null
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Haskell, sourceLanguageVersion: 2017, file: !1, producer: "llvet", emissionKind: NoDebug, dwoId: 7, splitDebugFilename: "a.dwo", splitDebugInlining: false, rangesBaseAddress: true)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIModule(scope: null, name: "module", includePath: "/include", file: !1, line: 43, configMacros: "-DX", apinotes: "notes", isDecl: true)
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
!23 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!24 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!25 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!26 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!27 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!28 = !{null, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27}
!29 = !DISubroutineType(types: !28, flags: DIFlagLValueReference)
!30 = distinct !DILexicalBlock(scope: !34, file: !1, line: 2, column: 3)
!31 = !DILexicalBlockFile(scope: !30, file: !1, discriminator: 1)
!32 = !DILabel(scope: !31, name: "l", file: !1, line: 99, column: 2, isArtificial: true, coroSuspendIdx: 1)
!33 = !{!32}
!34 = distinct !DISubprogram(name: "f", scope: !2, file: !1, line: 75, type: !29, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !33)
!35 = !{!"address"}
declare ptr @llvm.objc.autorelease(ptr)
!36 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition)
!37 = !DILocation(line: 57, column: 1, scope: !34)
!38 = !DILocation(line: 1, scope: !36, inlinedAt: !37)
!39 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition)
!40 = !DILocation(line: 95, column: 1, scope: !34)
!41 = !DILocation(line: 1, scope: !39, inlinedAt: !40, inlinedAt: !40)
declare <2 x i16> @llvm.amdgcn.global.atomic.fadd.v2i16.p0(ptr, <2 x i16>)
!42 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!43 = !{null, !42}
!44 = !DISubroutineType(types: !43, cc: DW_CC_BORLAND_pascal)
!45 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!46 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 23, type: !44, spFlags: DISPFlagDefinition, unit: !0, containingType: !45, virtualIndex: 1, thisAdjustment: -8)
declare <8 x i32> @llvm.loongarch.lasx.xvftintrz.wu.s(<8 x float>)
declare i32 @llvm.callbr.landingpad.i32(i32)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!47}
!47 = !{i32 2, !"Debug Info Version", i32 3}
