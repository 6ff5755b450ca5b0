; reaches b6275db3
target triple = "x86_64-w64-windows-gnu"
define internal ptr @resolve2() {
  ret ptr null
}
@chosen3 = internal ifunc i32 (i32), ptr @resolve2
@g4 = common global [2 x i32] zeroinitializer
define void @f5(i1 %c) {
  %outer = call token @llvm.experimental.convergence.anchor(), !nontemporal !23
  br i1 %c, label %then, label %join
then:
  %inner = call token @llvm.experimental.convergence.anchor()
  call void @converge() [ "convergencectrl"(token %inner) ]
  br label %join
join:
  call void @converge() [ "convergencectrl"(token %outer) ]
  ret void
}
define void @f6(i32 zeroext %arg10, i32 %arg11) unnamed_addr !dbg !4 {
entry:
  %v12 = load double, ptr null, !invariant.load !5
  store i64 1, ptr null, !DIAssignID !11
  #dbg_assign(!{}, !8, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !11, ptr null, !DIExpression(DW_OP_LLVM_tag_offset, 1, DW_OP_deref, DW_OP_stack_value, DW_OP_LLVM_fragment, 32, 32), !10)
  ret void, !dbg !16
}
define range(i32 0, 1) <4 x i32> @f26(i64 %arg37, ptr %arg38) unnamed_addr !dbg !26 {
entry:
  %marker39 = call ptr @llvm.invariant.start.p0(i64 -1, ptr %arg38)
  br label %twice40
twice40:
  br i1 false, label %join41, label %join41
join41:
  %same42 = phi i32 [ 3, %twice40 ], [ xor (i32 -4, i32 -1), %twice40 ]
  call void %arg38() [ "cfguardtarget"(ptr zeroinitializer), "custom"(i64 %arg37) ]
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr null, i64 8), "align"(ptr %arg38, i64 2) ]
  %v43 = call <4 x float> @llvm.x86.sse41.dpps(<4 x float> zeroinitializer, <4 x float> zeroinitializer, i32 27), !dbg !27
  ret <4 x i32> zeroinitializer, !dbg !28
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_UPC, sourceLanguageVersion: 2017, file: !1, producer: "llvet", emissionKind: DebugDirectivesOnly, dwoId: 7, splitDebugFilename: "a.dwo", splitDebugInlining: false, rangesBaseAddress: true)
!1 = !DIFile(filename: "a.c", directory: "/src")
declare token @llvm.experimental.convergence.anchor()
declare void @converge() convergent
!2 = !{null}
!3 = !DISubroutineType(types: !2)
!4 = distinct !DISubprogram(name: "f", scope: !0, file: !1, line: 7, type: !3, spFlags: DISPFlagDefinition, unit: !0, flags: DIFlagNoReturn)
!5 = !{}
!6 = !DILexicalBlockFile(scope: !4, file: !1, discriminator: 1)
!7 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!8 = !DILocalVariable(name: "v", scope: !6, file: !1, line: 22, type: !7, align: 64, flags: DIFlagArtificial)
!9 = !DILexicalBlockFile(scope: !4, file: !1, discriminator: 1)
!10 = !DILocation(line: 94, column: 1, scope: !9)
!11 = distinct !DIAssignID()
!12 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition)
!13 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition)
!14 = !DILocation(line: 24, column: 1, scope: !4)
!15 = !DILocation(line: 1, scope: !13, inlinedAt: !14)
!16 = !DILocation(line: 1, scope: !12, inlinedAt: !15)
!17 = !DIModule(scope: null, name: "module", includePath: "/include", file: !1, line: 9, configMacros: "-DX", apinotes: "notes", isDecl: true)
!18 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!19 = !{null, !18}
!20 = !DISubroutineType(types: !19)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 0)
!22 = !{!21}
!23 = !DIModule(scope: null, name: "module", includePath: "/include", file: !1, line: 82, configMacros: "-DX", apinotes: "notes", isDecl: true)
!24 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !26, entity: !23, file: !1, line: 84)
!25 = !{!24}
!26 = distinct !DISubprogram(name: "f", scope: !17, file: !1, line: 85, type: !20, spFlags: DISPFlagDefinition, unit: !0, thrownTypes: !22, retainedNodes: !25)
declare ptr @llvm.invariant.start.p0(i64, ptr)
declare void @llvm.assume(i1)
declare <4 x float> @llvm.x86.sse41.dpps(<4 x float>, <4 x float>, i32)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!29}
!27 = !DILocation(line: 67, column: 1, scope: !26)
!28 = !DILocation(line: 67, column: 1, scope: !26)
!29 = !{i32 2, !"Debug Info Version", i32 3}
