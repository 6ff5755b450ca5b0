; minimized, reaches 3309b171 3309b18f 3309b199
target datalayout = "e"
%struct9 = type { i32, ptr }
define void @f2(<2 x i64> %arg3, <2 x double> %arg4, i8 %arg5) {
  %v6 = tail call <2 x double> @llvm.x86.avx512.mask.cvtqq2pd.128(<2 x i64> %arg3, <2 x double> %arg4, i8 %arg5)
  %v7 = call <2 x double> @llvm.x86.avx512.mask.cvtqq2pd.128(<2 x i64> splat (i64 -1), <2 x double> %arg4, i8 -1)
  ret void
}
define <vscale x 1 x half> @f8(%struct9 %arg21, { float, ptr, ptr addrspace(200) } "key" %arg22, target("custom", i8, 2) noundef %arg23) unnamed_addr #24 !dbg !10 {
entry:
  br label %b25
b25:
  #dbg_value(!DIArgList(i32 46, metadata !{}), !33, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !34)
  switch i32 4294967296, label %b26 [ i32 1, label %b27 i32 2, label %b27 ]
b26:
  %p35 = phi i32 [ -1, %b25 ]
  #dbg_label(!36, !37)
  br i1 false, label %b28, label %b29, !prof !38
b27:
  %p39 = phi i1 [ true, %b25 ], [ true, %b25 ]
  %v40 = call ptr @llvm.thread.pointer.p0()
  br i1 %p39, label %b30, label %b29
b28:
  %p41 = phi i1 [ undef, %b26 ], [ true, %b29 ]
  %p42 = phi i1 [ false, %b26 ], [ false, %b29 ]
  #dbg_declare_value(ptr zeroinitializer, !45, !DIExpression(), !46)
  br label %b31
b29:
  %p47 = phi %struct9 [ undef, %b26 ], [ undef, %b27 ]
  %v48 = call <2 x i64> @llvm.masked.gather.v2i64.v2p0(<2 x ptr> zeroinitializer, <2 x i1> insertelement (<2 x i1> undef, i1 true, i32 0), <2 x i64> zeroinitializer)
  br label %b28, !llvm.loop !49
b30:
  %p50 = phi { float, ptr, ptr addrspace(200) } [ zeroinitializer, %b27 ]
  #dbg_value(ptr %v40, !51, !DIExpression(), !54)
  #dbg_value(<vscale x 4 x double> zeroinitializer, !55, !DIExpression(), !57)
  br label %b31
b31:
  call void @llvm.init.trampoline(ptr null, ptr @external58, ptr null)
  call void @external59(), !mmra !71
  #dbg_label(!72, !73)
  ret <vscale x 1 x half> undef, !dbg !78
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Swift, sourceLanguageVersion: 2017, file: !1, producer: "llvet", emissionKind: LineTablesOnly, retainedTypes: !79, dwoId: 7, splitDebugFilename: "a.dwo", splitDebugInlining: false, rangesBaseAddress: true)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!80}
!1 = !DIFile(filename: "a.c", directory: "/src")
declare <2 x double> @llvm.x86.avx512.mask.cvtqq2pd.128(<2 x i64>, <2 x double>, i8)
!11 = !DINamespace(name: "space", scope: null)
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !DIDerivedType(tag: DW_TAG_inheritance, baseType: !13, extraData: i32 0)
!15 = !{!14}
!12 = distinct !DICompositeType(tag: DW_TAG_union_type, name: "s", scope: !1, file: !1, line: 36, size: 32, flags: DIFlagPublic, elements: !15)
!16 = !{null, !12}
!17 = !DISubroutineType(types: !16, cc: DW_CC_LLVM_Win64)
!18 = distinct !DILexicalBlock(scope: !10, file: !1, line: 2, column: 3)
!19 = !DILabel(scope: !18, name: "l", file: !1, line: 95)
!20 = !{!19}
!10 = distinct !DISubprogram(name: "f", scope: !11, file: !1, line: 12, type: !17, spFlags: DISPFlagDefinition, column: !0, retainedNodes: !20)
attributes #24 = { nounwind sanitize_hwaddress }
!32 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!33 = !DILocalVariable(name: "v", scope: !10, file: !1, line: 77, type: !32)
!34 = !DILocation(line: 26, column: 1, scope: !10)
!36 = !DILabel(scope: !10, name: "l", file: !1, line: 79, column: 2, isArtificial: true, coroSuspendIdx: 1)
!37 = !DILocation(line: 86, column: 1, scope: !10)
!38 = !{!"branch_weights", !"expected", i32 2, i32 2}
declare ptr @llvm.thread.pointer.p0()
!43 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!44 = !{!{!"tag", !"value"}}
!45 = !DILocalVariable(name: "v", scope: !10, file: !1, line: 82, type: !43, align: 64, flags: DIFlagArtificial, annotations: !44)
!46 = !DILocation(line: 17, column: 1, scope: !10)
declare <2 x i64> @llvm.masked.gather.v2i64.v2p0(<2 x ptr>, <2 x i1>, <2 x i64>)
!49 = distinct !{!49}
!51 = !DILocalVariable(name: "a", arg: 1, scope: !10)
!52 = !DILexicalBlockFile(scope: !10, file: !1, discriminator: 1)
!53 = distinct !DILexicalBlock(scope: !52, file: !1, line: 2, column: 3)
!54 = !DILocation(line: 23, column: 1, scope: !53)
!55 = !DILocalVariable(name: "b", arg: 2, scope: !10)
!56 = !DILexicalBlockFile(scope: !10, file: !1, discriminator: 1)
!57 = !DILocation(line: 8, column: 1, scope: !56)
declare void @llvm.init.trampoline(ptr, ptr, ptr)
declare void @external58(ptr)
declare void @external59()
!60 = !{!"a", !"b"}
!61 = !{!"a", !"b"}
!62 = !{!"a", !"b"}
!63 = !{!"a", !"b"}
!64 = !{!"a", !"b"}
!65 = !{!"a", !"b"}
!66 = !{!"a", !"b"}
!67 = !{!"a", !"b"}
!68 = !{!"a", !"b"}
!69 = !{!"a", !"b"}
!70 = !{!"a", !"b"}
!71 = !{!60, !61, !62, !63, !64, !65, !66, !67, !68, !69, !70}
!72 = !DILabel(scope: !10, name: "l", file: !1, line: 46, column: 2, isArtificial: true, coroSuspendIdx: 1)
!73 = !DILocation(line: 38, column: 1, scope: !10)
!74 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition)
!75 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition)
!76 = !DILocation(line: 34, column: 1, scope: !10)
!77 = !DILocation(line: 1, scope: !75, inlinedAt: !76)
!78 = !DILocation(line: 1, scope: !74, inlinedAt: !77)
!79 = !{!12}
!80 = !{i32 2, !"Debug Info Version", i32 3}
