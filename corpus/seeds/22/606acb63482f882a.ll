; reaches 5e0c98b1
target triple = "nvptx64-nvidia-cuda"
define ptr @f6(target("riscv.vector.tuple", <vscale x 1 x i8>, 1) %arg28, i32 %arg29, ptr align 4 %arg30) personality ptr @ProcessCLRException !dbg !25 {
entry:
  %tile31 = call x86_amx @llvm.x86.tilezero.internal(i16 3, i16 undef)
  call void @llvm.x86.tilestored64.internal(i16 3, i16 26, ptr %arg30, i64 -128, x86_amx %tile31)
  call void @llvm.nvvm.cp.async.bulk.tensor.reduce.add.im2col.3d(ptr addrspace(3) null, ptr %arg30, i32 %arg29, i32 %arg29, i32 %arg29, i64 -1, i1 true)
  invoke void @external34() to label %next32 unwind label %pad33
pad33:
  %cleanup35 = cleanuppad within none [ptr %arg30, float poison]
  call void @external36() [ "funclet"(token %cleanup35) ]
  cleanupret from %cleanup35 unwind to caller
next32:
  ret ptr %arg30
}
define i32 @f37(i1 %arg47) local_unnamed_addr gc "shadow-stack" !dbg !34 {
entry:
  call void @llvm.seh.try.begin()
  %v48 = call i1 @external49(i64 38)
  store i64 1, ptr null, !DIAssignID !16
  tail call void @llvm.dbg.assign(metadata ptr null, metadata !40, metadata !DIExpression(DW_OP_consts, 1, DW_OP_mul, DW_OP_stack_value), metadata !42, metadata ptr null, metadata !DIExpression()), !dbg !41
  %slot59 = alloca i64
  %root60 = bitcast ptr %slot59 to ptr
  %computed61 = freeze ptr null
  call void @llvm.gcroot(ptr %root60, ptr @g62)
  ret i32 3, !dbg !44
}
!0 = distinct !DICompileUnit(language: DW_LANG_Dylan, file: !1, producer: "llvet", emissionKind: FullDebug, dwoId: 7, splitDebugFilename: "a.dwo", splitDebugInlining: false, rangesBaseAddress: true)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !{i32 1, !"needed%n2", i32 1}
!3 = !{!"needed%n2", i32 1}
!4 = !{i32 3, !"requirement", !3}
declare i32 @ProcessCLRException(...)
!5 = !DIModule(scope: null, name: "module", includePath: "/include")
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
!17 = !{null, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16}
!18 = !DISubroutineType(types: !17, flags: DIFlagLValueReference)
!19 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!20 = !DITemplateValueParameter(name: "N", type: !19, defaulted: true, value: i32 1)
!21 = !{}
!22 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!23 = !DILocalVariable(name: "v", scope: !25, file: !1, line: 23, type: !22)
!24 = !{!23}
!25 = distinct !DISubprogram(name: "f", scope: !5, file: !1, line: 22, type: !18, spFlags: DISPFlagDefinition, unit: !0, templateParams: !21, retainedNodes: !24)
declare x86_amx @llvm.x86.tilezero.internal(i16, i16)
declare void @llvm.x86.tilestored64.internal(i16, i16, ptr, i64, x86_amx)
declare void @llvm.nvvm.cp.async.bulk.tensor.reduce.add.im2col.3d(ptr addrspace(3), ptr, i32, i32, i32, i64, i1)
declare void @external34()
declare void @external36()
!26 = !DIModule(scope: null, name: "module", includePath: "/include")
!27 = !{null}
!28 = !DISubroutineType(types: !27)
!29 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!30 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!31 = !{!{!"tag", !"value"}}
!32 = !DILocalVariable(name: "v", scope: !34, file: !1, line: 1, type: !30, annotations: !31)
!33 = !{!32}
!34 = distinct !DISubprogram(name: "f", scope: !26, file: !1, line: 4, type: !28, spFlags: DISPFlagDefinition, unit: !0, containingType: !29, virtualIndex: 1, thisAdjustment: -8, retainedNodes: !33)
declare void @llvm.seh.try.begin()
declare i1 @external49(i64)
!35 = !DILexicalBlockFile(scope: !34, file: !1, discriminator: 1)
!36 = distinct !DILexicalBlock(scope: !35, file: !1, line: 2, column: 3)
!37 = distinct !DILexicalBlock(scope: !36, file: !1, line: 2, column: 3)
!38 = distinct !DILexicalBlock(scope: !37, file: !1, line: 2, column: 3)
!39 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!40 = !DILocalVariable(name: "v", scope: !38, file: !1, line: 15, type: !39, align: 64, flags: DIFlagArtificial)
declare void @llvm.dbg.assign(metadata, metadata, metadata, metadata, metadata, metadata)
!41 = !DILocation(line: 89, column: 1, scope: !34)
!42 = distinct !DIAssignID()
declare void @llvm.gcroot(ptr, ptr)
@g62 = external global i32
!llvm.module.flags = !{!2, !4, !45}
!llvm.dbg.cu = !{!0}
!43 = !DILexicalBlockFile(scope: !34, file: !1, discriminator: 1)
!44 = !DILocation(line: 43, column: 1, scope: !43)
!45 = !{i32 2, !"Debug Info Version", i32 3}
