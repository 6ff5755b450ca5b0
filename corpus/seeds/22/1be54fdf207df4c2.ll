; reaches b9b3c03f
define ptr @f2(i64 %0, target("custom", i8, 2) %1, <8 x double> "key"="value" %2) unnamed_addr nounwind sanitize_memory gc "custom" !dbg !0 {
  br i1 true, label %4, label %7
4:
  %5 = freeze <3 x i32> splat (i32 1)
  %6 = freeze <3 x i32> splat (i32 1)
  br label %8
7:
  br label %8
8:
  %9 = phi <3 x i32> [ %6, %4 ], [ undef, %7 ]
  %10 = fcmp fast ugt float zeroinitializer, 0x36A0000000000000
  %11 = xor <3 x i32> %9, %9
  %12 = extractelement <vscale x 4 x fp128> splat (fp128 0xL00000000000000000000000000000001), i16 2
  %13 = alloca i64
  #dbg_value(double 1.0, !1, !DIExpression(), !2)
  #dbg_value(ptr %13, !3, !DIExpression(DW_OP_reg20), !4)
  ret ptr blockaddress(@_f11.d2788, %7)
}
define available_externally range(i64 1, 0) i64 @_f11.d2788(ptr noalias %0, i32 %1, i32 noundef %2) willreturn {
  %4 = shufflevector <4 x ptr> zeroinitializer, <4 x ptr> splat (ptr null), <4 x i32> zeroinitializer
  %5 = load ptr, ptr %0, !nonnull !5
  call void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 64)
  %6 = call token @llvm.call.preallocated.setup(i32 0) [ "gc-transition"(i32 %1, i32 %1) ]
  call void @llvm.call.preallocated.teardown(token %6)
  indirectbr ptr blockaddress(@_f11.d2788, %7), [label %7]
7:
  unreachable
}
declare void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32)
declare token @llvm.call.preallocated.setup(i32)
declare void @llvm.call.preallocated.teardown(token)
!llvm.dbg.cu = !{!6}
!llvm.module.flags = !{!7}
!0 = distinct !DISubprogram(name: "f", scope: !8, file: !9, line: 27, type: !10, spFlags: DISPFlagDefinition, unit: !6, declaration: !11)
!1 = !DILocalVariable(name: "a", arg: 1, scope: !0)
!2 = !DILocation(line: 15, column: 1, scope: !0)
!3 = !DILocalVariable(name: "b", arg: 2, scope: !0)
!4 = !DILocation(line: 97, column: 1, scope: !12)
!5 = !{}
!6 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Ada, file: !9, producer: "llvet", emissionKind: LineTablesOnly, globals: !13)
!7 = !{i32 2, !"Debug Info Version", i32 3}
!8 = !DIModule(scope: null, name: "module", includePath: "/include", file: !9, line: 9, configMacros: "-DX", apinotes: "notes", isDecl: true)
!9 = !DIFile(filename: "b.c", directory: "", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef")
!10 = !DISubroutineType(types: !14)
!11 = !DISubprogram(name: "d", scope: !15, file: !9, line: 34, type: !16, spFlags: 0, containingType: !17, virtualIndex: 1, thisAdjustment: -8)
!12 = distinct !DILexicalBlock(scope: !0, file: !9, line: 2, column: 3)
!13 = !{!18}
!14 = !{null}
!15 = !DIModule(scope: null, name: "module", includePath: "/include", file: !9, line: 55, configMacros: "-DX", apinotes: "notes", isDecl: true)
!16 = !DISubroutineType(types: !19, flags: DIFlagLValueReference)
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !DIGlobalVariableExpression(var: !20, expr: !DIExpression(DW_OP_LLVM_extract_bits_zext, 0, 8, DW_OP_consts, 1, DW_OP_mul, DW_OP_stack_value, DW_OP_LLVM_fragment, 32, 32))
!19 = !{null, !21}
!20 = distinct !DIGlobalVariable(name: "g", scope: !22, file: !9, line: 12, type: !23, isLocal: false, isDefinition: true)
!21 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!22 = !DINamespace(name: "space" /* note */, scope: !24, exportSymbols: true)
!23 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!24 = !DINamespace(name: "space", scope: !25, exportSymbols: true)
!25 = !DINamespace(name: "space", scope: !26)
!26 = !DIModule(scope: null noinline , name: "module", includePath: "/include")
