; reaches b9b3cdd0 b9b3cf67
define void @f2([2 x ptr addrspace(16777215)] %arg9, { <8 x float>, ptr, {} } %arg10) unnamed_addr nounwind !dbg !3 {
entry:
  %v11 = uitofp i8 undef to double, !dbg !12
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %v13 = call i8 @llvm.lrint.i8.f32(float -2.5)
  %v14 = call <1 x i32> @llvm.umul.fix.sat.v1i32(<1 x i32> undef, <1 x i32> undef, i32 0)
  ret void
}
define private void @f15(i1 range(i1 -1, 0) %arg23, <3 x i128> %arg24) unnamed_addr inaccessiblemem_or_argmemonly !dbg !16 {
entry:
  %v25 = ashr i1 zeroinitializer, %arg23, !dbg !27
  %v28 = alloca [2 x i64], align 4, !dbg !29
  %setup30 = call token @llvm.call.preallocated.setup(i32 1)
  %raw31 = call ptr @llvm.call.preallocated.arg(token %setup30, i32 0) preallocated(ppc_fp128)
  %argument32 = bitcast ptr %raw31 to ptr
  call void @external34(ptr preallocated(ppc_fp128) %argument32) [ "preallocated"(token %setup30) ]
  ret void
}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "llvet", emissionKind: NoDebug, globals: !39, flags: "-O2", runtimeVersion: 2, sysroot: "/", sdk: "sdk")
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!40}
!1 = !DIFile(filename: "b.c", directory: "", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef")
!4 = !DINamespace(name: "space", scope: null, exportSymbols: true)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{null, !5, !6}
!8 = !DISubroutineType(types: !7)
!3 = distinct !DISubprogram(name: "f", scope: !4, file: !1, line: 2, type: !8, spFlags: DISPFlagDefinition, unit: !0)
!12 = !DILocation(line: 87, column: 1, scope: !3)
declare void @llvm.dx.group.memory.barrier.with.group.sync()
declare i8 @llvm.lrint.i8.f32(float)
declare <1 x i32> @llvm.umul.fix.sat.v1i32(<1 x i32>, <1 x i32>, i32)
!17 = !DIModule(scope: null, name: "module", includePath: "/include")
!18 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!19 = !{null, !18}
!20 = !DISubroutineType(types: !19)
!21 = !DILabel(scope: !16, name: "l", file: !1, line: 71)
!22 = !{!21}
!16 = distinct !DISubprogram(name: "f", scope: !17, file: !1, line: 53, type: !20, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !22)
!26 = distinct !DILexicalBlock(scope: !16, file: !1, line: 2, column: 3)
!27 = !DILocation(line: 46, column: 1, scope: !26, isImplicitCode: true)
!29 = !DILocation(line: 55, column: 1, scope: !16)
declare token @llvm.call.preallocated.setup(i32)
declare ptr @llvm.call.preallocated.arg(token, i32)
declare void @external34(ptr preallocated(ppc_fp128))
!35 = !DINamespace(name: "space", scope: null)
!36 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!37 = distinct !DIGlobalVariable(name: "g", scope: !35, file: !1, line: 83, type: !36, isLocal: false, isDefinition: true acq_rel )
!38 = !DIGlobalVariableExpression(var: !37, expr: !DIExpression())
!39 = !{!38}
!40 = !{i32 2, !"Debug Info Version", i32 3}
