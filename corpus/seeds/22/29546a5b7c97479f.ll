; reaches b9b3d6b0 b9b3d714
target triple = "wasm32-unknown-wasi"
define void @f2(ptr %arg8, <4 x i64> inreg %arg9) !dbg !3 {
entry:
  #dbg_declare(ptr addrspace(3) null, !11, !DIExpression(), !12)
  #dbg_value(<4 x i64> %arg9, !15, !DIExpression(), !17)
  #dbg_value(!DIArgList(i32 -1, i32 -1, i32 -1, ptr %arg8, ptr %arg8), !19, !DIExpression(DW_OP_LLVM_arg, 4), !20)
  store ptr %arg8, ptr %arg8, !captures !21
  call void @llvm.nvvm.setmaxnreg.dec.sync.aligned.u32(i32 24)
  %v22 = atomicrmw add ptr %arg8, i32 1 seq_cst, !noalias !27
  ret void
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_C, sourceLanguageVersion: 2017, file: !1, producer: "llvet", emissionKind: LineTablesOnly, retainedTypes: !29, flags: "-O2", runtimeVersion: 2, sysroot: "/", sdk: "sdk")
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!30}
!1 = !DIFile(filename: "b.c", directory: "", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef", source: "int x;")
!4 = !DIModule(scope: null, name: "module", includePath: "/include", file: !1, line: 54, configMacros: "-DX", apinotes: "notes", isDecl: true)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !{null, !5}
!7 = !DISubroutineType(types: !6)
!3 = distinct !DISubprogram(name: "f", scope: !4, file: !1, line: 45, type: !7, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!11 = !DILocalVariable(name: "v", scope: !3, file: !1, line: 69, type: !10)
!12 = !DILocation(line: 80, column: 1, scope: !3)
!13 = distinct !DILexicalBlock(scope: !3, file: !1, line: 2, column: 3)
!14 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!15 = !DILocalVariable(name: "v", scope: !13, file: !1, line: 91, type: !14)
!16 = !DILexicalBlockFile(scope: !3, file: !1, discriminator: 1)
!17 = !DILocation(line: 18, column: 1, scope: !16)
!18 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!19 = !DILocalVariable(name: "v", scope: !3, file: !1, line: 92, type: !18, file: 64, flags: DIFlagArtificial)
!20 = !DILocation(line: 68, column: 1, scope: !3, isImplicitCode: true)
!21 = !{!"address_is_null"}
declare void @llvm.nvvm.setmaxnreg.dec.sync.aligned.u32(i32)
!23 = !{!"domain"}
!24 = distinct !{!24, !23, !"name"}
!25 = distinct !{!25, !"name"}
!26 = distinct !{!26, !25, !"name"}
!27 = !{!24, !26}
!28 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!29 = !{!28}
!30 = !{i32 2, !"Debug Info Version", i32 3}
