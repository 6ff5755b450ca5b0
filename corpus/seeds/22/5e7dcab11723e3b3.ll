; minimized, reaches 33093201
target triple = "x86_64-unknown-linux-gnu"
@g2 = global i32 0, !associated !3
define weak_odr dso_preemptable <vscale x 2 x double> @f4(target("aarch64.svcount") noundef %arg15) nounwind !dbg !5 {
entry:
  call void @llvm.memcpy.p0.p0.i64(ptr blockaddress(@target16, %next), ptr poison, i64 1, i1 true)
  %v17 = call i32 @llvm.bswap.i32(i32 1)
  call void undef() [ "kcfi"(i32 0), "custom"(i32 %v17) ]
  call void @external18(ptr undef)
  call void @llvm.experimental.noalias.scope.decl(metadata !21)
  br label %live22
orphan23:
  %nothing24 = phi double
  unreachable
live22:
  ret <vscale x 2 x double> splat (double zeroinitializer), !dbg !25
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_OCaml, sourceLanguageVersion: -2017, file: !1, producer: "llvet", emissionKind: DebugDirectivesOnly, globals: !29)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!30}
!1 = !DIFile(filename: "a.c", directory: "/src")
!3 = !{ptr inttoptr (i64 1 to ptr)}
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{null, !6}
!8 = !DISubroutineType(types: !7, flags: DIFlagLValueReference)
!9 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!10 = !DITemplateTypeParameter(name: "T", type: !9)
!11 = !{!10}
!12 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!13 = !DILocalVariable(name: "v", scope: !5, file: !1, line: 18, type: !12)
!14 = !{!13}
!5 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 32, type: !8, spFlags: DISPFlagDefinition, unit: !0, templateParams: !11, retainedNodes: !14, keyInstructions: true)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
define void @target16() {
entry:
  br label %next
next:
  ret void
}
declare i32 @llvm.bswap.i32(i32)
declare i32 @external18(double)
declare void @llvm.experimental.noalias.scope.decl(metadata)
!19 = distinct !{!19}
!20 = distinct !{!20, !19}
!21 = !{!20}
!25 = !DILocation(line: 17, column: 1, scope: !5)
!26 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!27 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, line: 29, type: !26, isLocal: false, isDefinition: true)
!28 = !DIGlobalVariableExpression(var: !27, expr: !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value))
!29 = !{!28}
!30 = !{i32 2, !"Debug Info Version", i32 3}
