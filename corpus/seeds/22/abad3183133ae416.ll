; reaches 5e0924c8 5e09ffa1 5e0a007a 61cadb09 e774bc0e
!llvm.module.flags = !{!3}
define void @f4(i32 %arg5, i32 %arg6) {
  %v7 = call i32 @llvm.nvvm.fmin.nan.bf16x2(i32 %arg6, i32 %arg5)
  %v8 = call i32 @llvm.nvvm.fmin.nan.bf16x2(i32 -1, i32 %arg5)
  ret void
}
@g9 = global i64 0, !dbg !15
define private ptr @f16(i8 %arg33, <vscale x 2 x double> %arg34, i32 %arg35) local_unnamed_addr section ".text.hot" !dbg !17 {
entry:
  br label %b36
b36:
  %v38 = atomicrmw volatile fsub ptr undef, half 0xH3C00 release, align 16, !dbg !45
  switch i16 83, label %b37 [ i16 1, label %b37 i16 2, label %b37 ], !prof !46
b37:
  %p47 = phi <vscale x 2 x double> [ splat (double 0xFFF8000000000001), %b36 ], [ splat (double 0xFFF8000000000001), %b36 ], [ splat (double 0xFFF8000000000001), %b36 ]
  %p48 = phi <vscale x 2 x double> [ %arg34, %b36 ], [ %arg34, %b36 ], [ %arg34, %b36 ]
  %v49 = getelementptr <2 x i32>, ptr null, i64 -1
  #dbg_declare(ptr addrspace(1) null, !52, !DIExpression(DW_OP_LLVM_tag_offset, 1, DW_OP_stack_value), !53)
  ret ptr %v49, !dbg !54
}
!0 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !1, producer: "llvet", emissionKind: DebugDirectivesOnly, isOptimized: true, nameTableKind: Apple, debugInfoForProfiling: true)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!55}
!1 = !DIFile(filename: "b.c", directory: "", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef", source: "int x;")
!3 = !{i32 0, !"custom%n2", !{}}
declare i32 @llvm.nvvm.fmin.nan.bf16x2(i32, i32)
!10 = !DIModule(scope: null, name: "module", includePath: "/include")
!11 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!12 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!13 = !DIDerivedType(tag: DW_TAG_member, name: "s", baseType: !12, flags: DIFlagStaticMember, extraData: i32 1)
!14 = distinct !DIGlobalVariable(name: "g", scope: !10, file: !1, line: 54, type: !11, isLocal: false, isDefinition: true, declaration: !13)
!15 = !DIGlobalVariableExpression(var: !14, expr: !DIExpression(DW_OP_dup, DW_OP_xor, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_LLVM_fragment, 8, 1))
!18 = !DIModule(scope: null, name: "module", includePath: "/include", file: !1, line: 32, configMacros: "-DX", apinotes: "notes", isDecl: true)
!19 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!20 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!21 = !{null, !19, !20}
!22 = !DISubroutineType(types: !21, flags: DIFlagLValueReference)
!23 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!24 = !{!23}
!25 = !DIModule(scope: null, name: "module", includePath: "/include")
!26 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!27 = !DINamespace(name: "space", scope: null, exportSymbols: true)
!28 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!29 = !DIDerivedType(tag: DW_TAG_friend, name: "t", scope: !27, file: !1, line: 63, baseType: !28)
!30 = !{null, !26, !29}
!31 = !DISubroutineType(types: !30)
!32 = !DISubprogram(name: "d", scope: !25, file: !1, line: 33, type: !31, spFlags: 0, flags: DIFlagNoReturn)
!17 = distinct !DISubprogram(name: "f", scope: !18, file: !1, line: 61, type: !22, spFlags: DISPFlagDefinition, unit: !0, thrownTypes: !24, declaration: !32, keyInstructions: true)
!39 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition, keyInstructions: true)
!40 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition, keyInstructions: true)
!41 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition, keyInstructions: true)
!42 = !DILocation(line: 32, column: 1, scope: !17, atomGroup: 1, atomRank: 1)
!43 = !DILocation(line: 1, scope: !41, inlinedAt: !42)
!44 = !DILocation(line: 1, scope: !40, inlinedAt: !43)
!45 = !DILocation(line: 1, scope: !39, inlinedAt: !44)
!46 = !{!"branch_weights", i32 7, i32 3, i32 3}
!50 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!51 = !{!{!"tag", !"value"}}
!52 = !DILocalVariable(name: "v", scope: !17, file: !1, line: 97, type: !50, annotations: !51)
!53 = !DILocation(line: 33, column: 1, scope: !17)
!54 = !DILocation(line: 99, column: 1, scope: !17, isImplicitCode: true)
!55 = !{i32 2, !"Debug Info Version", i32 3}
