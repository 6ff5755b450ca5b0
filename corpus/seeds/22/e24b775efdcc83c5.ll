; reaches b9b3c7f2
target triple = "x86_64-pc-linux-gnux32"
define void @naked2(i32 %a) naked {
  call void asm sideeffect "ret", ""()
  unreachable
}
define void @f3(<2 x i64> %arg4) {
  %v5 = call i64 @llvm.experimental.vector.reduce.smax.v2i64(<2 x i64> %arg4)
  %v6 = call i64 @llvm.experimental.vector.reduce.smax.v2i64(<2 x i64> %arg4)
  ret void
}
declare i32 @print7(ptr, ...) "modular-format"="printf,1,2,impl,name,float"
define private dso_local noundef <{ ptr }> @f8(ptr %arg24, ptr readnone %arg25) local_unnamed_addr optsize !dbg !16 {
entry:
  %v27 = call ptr @llvm.threadlocal.address.p0(ptr @local26)
  store ptr %arg24, ptr %arg25, !alias.scope !21
  %setup33 = call token @llvm.call.preallocated.setup(i32 1)
  %raw34 = call ptr @llvm.call.preallocated.arg(token %setup33, i32 0) preallocated(i32)
  %argument35 = bitcast ptr %raw34 to ptr
  call void @external37(ptr preallocated(i32) %argument35) [ "preallocated"(token %setup33), "custom"(i32 1) ]
  fence seq_cst, !dbg !22
  %v39 = call fastcc ptr %arg24(ptr noundef null), !dbg !25
  ret <{ ptr }> zeroinitializer
}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "llvet", emissionKind: LineTablesOnly, macros: !29, dwoId: 7, splitDebugFilename: "a.dwo", splitDebugInlining: false, rangesBaseAddress: true)
!1 = !DIFile(filename: "a.c", directory: "/src")
declare i64 @llvm.experimental.vector.reduce.smax.v2i64(<2 x i64>)
!2 = !DIModule(scope: null, name: "module", includePath: "/include", file: !1, line: 60, configMacros: "-DX", apinotes: "notes", isDecl: true)
!3 = !DINamespace(name: "space", scope: !2, exportSymbols: true)
!4 = !DINamespace(name: "space", scope: !3)
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{null, !5, !6}
!8 = !DISubroutineType(types: !7)
!9 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!10 = !DITemplateValueParameter(name: "N", type: !9  value: i32 1)
!11 = !{!10}
!12 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!13 = !{!{!"tag", !"value"}}
!14 = !DILocalVariable(name: "v", scope: !16, file: !1, line: 24, type: !12, align: 64, flags: DIFlagArtificial, annotations: !13)
!15 = !{!14}
!16 = distinct !DISubprogram(name: "f", scope: !4, file: !1, line: 79, type: !8, spFlags: DISPFlagDefinition, unit: !0, templateParams: !11, retainedNodes: !15)
@local26 = thread_local global i32 0
declare ptr @llvm.threadlocal.address.p0(ptr)
!17 = !{!"domain"}
!18 = distinct !{!18, !17, !"name"}
!19 = !{!"domain"}
!20 = distinct !{!"scope", !19}
!21 = !{!18, !20}
declare token @llvm.call.preallocated.setup(i32)
declare ptr @llvm.call.preallocated.arg(token, i32)
declare void @external37(ptr preallocated(i32))
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!30}
!22 = !DILocation(line: 83, column: 1, scope: !16)
!23 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition, scopeLine: -1)
!24 = !DILocation(line: 79, column: 1, scope: !16)
!25 = !DILocation(line: 1, scope: !23, inlinedAt: !24)
!26 = !DIMacro(type: DW_MACINFO_define, line: 1, name: "NAME", value: "1")
!27 = !{!26}
!28 = !DIMacroFile(type: DW_MACINFO_start_file, line: 2, file: !1, nodes: !27)
!29 = !{!28}
!30 = !{i32 2, !"Debug Info Version", i32 3}
