source_filename = "a b\C3\A9.c"
define i32 @f2(i32 %arg7) local_unnamed_addr personality ptr @rust_eh_personality !dbg !5 {
entry:
  %v8 = load ptr, ptr zeroinitializer, !align !6
  #dbg_label(!7, !8)
  call void @llvm.amdgcn.s.prefetch.data.p1(ptr addrspace(1) null, i32 %arg7)
  invoke void @external15() to label %ok12 unwind label %pad13, !dbg !11
pad13:
  %caught14 = landingpad { ptr, i32 } cleanup
  store i64 1, ptr %v8, !DIAssignID !16
  #dbg_assign(<8 x ptr> insertelement (<8 x ptr> undef, ptr null, i32 0), !14, !DIExpression(), !16, ptr %v8, !DIExpression(DW_OP_deref_size, 4, DW_OP_stack_value), !15)
  br label %ok12
ok12:
  invoke void asm sideeffect unwind "", ""() to label %ok25 unwind label %pad26, !dbg !19
pad26:
  %caught27 = landingpad { ptr, i32 } cleanup catch ptr null
  #dbg_declare(ptr undef, !21, !DIExpression(DW_OP_dup, DW_OP_xor, DW_OP_stack_value), !23)
  br label %ok25
ok25:
  ret i32 1, !dbg !25
}
define <1 x i8> @f37(<2 x i8> range(i8 0, 1) %arg42, <3 x i32> %arg43, <3 x fp128> inreg %arg44) unnamed_addr gc "coreclr" personality ptr @__gxx_personality_v0 !dbg !29 {
entry:
  %v45 = and <2 x i8> %arg42, %arg42, !dbg !32
  call void @external49() [ "deactivation-symbol"(ptr @g50) ]
  %v51 = alloca [4 x ptr], align 4, !dbg !34, !annotation !35
  %token55 = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 7, i32 16, ptr elementtype(void ()) @external57, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) zeroinitializer), "deopt"(i32 1) ]
  %v58 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %token55, i32 0, i32 0)
  %token59 = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 7, i32 16, ptr elementtype(void ()) @external61, i32 0, i32 1, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %v58), "deopt"(i32 1) ]
  %v62 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %token59, i32 0, i32 0)
  ret <1 x i8> zeroinitializer
}
declare i32 @rust_eh_personality(...)
declare void @llvm.amdgcn.s.prefetch.data.p1(ptr addrspace(1), i32)
declare void @external15()
declare i32 @__gxx_personality_v0(...)
declare void @external49()
@g50 = global i8 0
declare void @external57()
declare token @llvm.experimental.gc.statepoint.p0(i64, i32, ptr, i32, i32, ...)
declare ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token, i32, i32)
declare void @external61()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!45}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, producer: "llvet", emissionKind: DebugDirectivesOnly, globals: !44, dwoId: 7, splitDebugFilename: "a.dwo", splitDebugInlining: false, rangesBaseAddress: true)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!3 = !{null, !2}
!4 = !DISubroutineType(types: !3)
!5 = distinct !DISubprogram(name: "f", scope: !0, file: !1, line: 39, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!6 = !{i64 8}
!7 = !DILabel(scope: !5, name: "l", file: !1, line: 33, column: 2, isArtificial: true, coroSuspendIdx: 1)
!8 = !DILocation(line: 22, column: 1, scope: !5, isImplicitCode: true)
!9 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition)
!10 = !DILocation(line: 6, column: 1, scope: !5)
!11 = !DILocation(line: 1, scope: !9, inlinedAt: !10)
!12 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!13 = !{!46}
!14 = !DILocalVariable(name: "v", scope: !5, file: !1, line: 40, type: !12, annotations: !13)
!15 = !DILocation(line: 10, column: 1, scope: !5)
!16 = distinct !DIAssignID()
!17 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition)
!18 = !DILocation(line: 63, column: 1, scope: !5)
!19 = !DILocation(line: 1, scope: !17, inlinedAt: !18)
!20 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!21 = !DILocalVariable(name: "v", scope: !5, file: !1, line: 90, type: !20)
!22 = !DILexicalBlockFile(scope: !5, file: !1, discriminator: 1)
!23 = !DILocation(line: 75, column: 1, scope: !22)
!24 = !DILexicalBlockFile(scope: !5, file: !1, discriminator: 1)
!25 = !DILocation(line: 22, column: 1, scope: !24)
!26 = !DINamespace(name: "space", scope: !1)
!27 = !{null}
!28 = !DISubroutineType(types: !27)
!29 = distinct !DISubprogram(name: "f", scope: !26, file: !1, line: 42, type: !28, spFlags: DISPFlagDefinition, unit: !0, flags: DIFlagNoReturn)
!30 = distinct !DILexicalBlock(scope: !29, file: !1, line: 2, column: 3)
!31 = !DILexicalBlockFile(scope: !30, file: !1, discriminator: 1)
!32 = !DILocation(line: 51, column: 1, scope: !31)
!33 = !DILexicalBlockFile(scope: !29, file: !1, discriminator: 1)
!34 = !DILocation(line: 67, column: 1, scope: !33)
!35 = !{!47}
!36 = !DIModule(scope: null, name: "module", includePath: "/include", file: !1, line: 60, configMacros: "-DX", apinotes: "notes", isDecl: true)
!37 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!38 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!39 = !DITemplateValueParameter(name: "N", type: !38, value: i32 1)
!40 = !{!39}
!41 = !{!48}
!42 = distinct !DIGlobalVariable(name: "g", scope: !36, file: !1, line: 54, type: !37, isLocal: false, isDefinition: true, templateParams: !40, annotations: !41)
!43 = !DIGlobalVariableExpression(var: !42, expr: !DIExpression(DW_OP_breg3))
!44 = !{!43}
!45 = !{i32 2, !"Debug Info Version", i32 3}
!46 = !{!"tag", !"value"}
!47 = !{!"a", !"b"}
!48 = !{!"tag", !"value"}
