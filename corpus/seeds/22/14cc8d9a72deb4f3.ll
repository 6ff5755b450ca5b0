; minimized, reaches 2f7cf2ce 2f7cf2ee 2f7d0aa7 2f7d0ab1 3031f531 3031f8ce
target triple = "s390x-ibm-linux"
%struct26 = type { ptr, double }
define void @f2(<4 x float> %arg3, <4 x float> %arg4, i32 %arg5) {
  %v6 = call <4 x float> @llvm.x86.sse41.insertps(<4 x float> %arg4, <4 x float> %arg4, i32 36)
  ret void
}
define void @kernel7(ptr %p) "nvvm.maxntid"="2, 3" {
  ret void
}
!8 = !{ptr @kernel7, !"cluster_dim_y", i64 0, !"texture", !9}
!nvvm.annotations = !{!8, !8}
define i32 @f10(<2 x double> %arg16, i32 %arg17, i32 noext %arg18) local_unnamed_addr !dbg !11 {
entry:
  %v19 = va_arg ptr null, i8, !dbg !20
  %v21 = call <2 x double> @llvm.experimental.constrained.fmuladd.v2f64(<2 x double> %arg16, <2 x double> %arg16, <2 x double> %arg16, metadata !"round.tonearest", metadata !"fpexcept.strict") strictfp
  %v22 = ptrtoint ptr null to i32, !dbg !25
  call void asm sideeffect alignstack "nop", "*m"(ptr elementtype(%struct26) null)
  %v27 = add <2 x i32> undef, zeroinitializer, !dbg !29
  ret i32 %arg18
}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, producer: "llvet", emissionKind: DebugDirectivesOnly, retainedTypes: !31)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!32}
!1 = !DIFile(filename: "a.c", directory: "/src")
declare <4 x float> @llvm.x86.sse41.insertps(<4 x float>, <4 x float>, i32)
!9 = !{!"inner"}
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !{null, !12}
!14 = !DISubroutineType(types: !13, cc: DW_CC_BORLAND_msfastcall)
!15 = !{!{!"tag", !"value"}}
!11 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 43, type: !14, spFlags: DISPFlagDefinition, unit: !0, linkageName: "_Z1fv", scopeLine: 3, annotations: !15, keyInstructions: true)
!20 = !DILocation(line: 80, column: 1, scope: !11)
declare <2 x double> @llvm.experimental.constrained.fmuladd.v2f64(<2 x double>, <2 x double>, <2 x double>, metadata, metadata)
!23 = distinct !DILexicalBlock(scope: !11, file: !1, line: 2, column: 3)
!24 = distinct !DILexicalBlock(scope: !23, file: !1, line: 2, column: 3)
!25 = !DILocation(line: 90, column: 1, scope: !24)
!28 = distinct !DILexicalBlock(scope: !11, file: !1, line: 2, column: 3)
!29 = !DILocation(line: 94, column: 1, scope: !28, isImplicitCode: true)
!30 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!31 = !{!30}
!32 = !{i32 2, !"Debug Info Version", i32 3}
