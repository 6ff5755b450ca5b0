; minimized, reaches 3308e631
target triple = "nvptx64-nvidia-cuda"
%struct6 = type { i32, ptr }
$g2 = comdat any
@g2 = private global i32 0, comdat
@llvm.used = appending global [1 x ptr] [ptr @g4], section "llvm.metadata"
@g5 = unnamed_addr addrspace(1) constant %struct6 zeroinitializer, code_model "kernel"
define range(i64 1, 0) i64 @f7({ x86_fp80 } inreg %arg11) unnamed_addr vscale_range(1, 1) !dbg !4 {
entry:
  %v12 = sub nuw nsw i32 2, 57, !dbg !6
  %v15 = bitcast <64 x i1> zeroinitializer to double, !dbg !9
  store { x86_fp80 } %arg11, ptr addrspace(1) @g5
  %v19 = va_arg ptr null, double, !dbg !12
  ret i64 -1
}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_GLSL_ES, file: !1, producer: "llvet", emissionKind: NoDebug, globals: !16)
!1 = !DIFile(filename: "a.c", directory: "/src")
@g4 = global i32 0
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!17}
!2 = !{null, i64 -1}
!3 = !DISubroutineType(types: !2, flags: DIFlagLValueReference)
!4 = distinct !DISubprogram(name: "f", scope: !0, file: !1, line: 42, type: !3, spFlags: DISPFlagDefinition, unit: !0, keyInstructions: true)
!5 = distinct !DILexicalBlock(scope: !4, file: !1, line: 2, column: 3)
!6 = !DILocation(line: 76, column: 1, scope: !5)
!7 = distinct !DISubprogram(name: "other", unit: !0, spFlags: DISPFlagDefinition, keyInstructions: true)
!8 = !DILocation(line: 80, column: 1, scope: !4)
!9 = !DILocation(line: 1, scope: !7, inlinedAt: !8)
!10 = !DILexicalBlockFile(scope: !4, file: !1, discriminator: 1)
!11 = distinct !DILexicalBlock(scope: !10, file: !1, line: 2, column: 3)
!12 = !DILocation !DILocation(line: 8, column: 1, scope: !11, atomGroup: 1, atomRank: 1)
!13 = !DIModule(scope: null, name: "module", includePath: "/include", file: !1, line: 69, configMacros: "-DX", apinotes: "notes", isDecl: true)
!14 = distinct !DIGlobalVariable(name: "g", scope: !13, file: !1, line: 62, type: null, isLocal: false, isDefinition: true)
!15 = !DIGlobalVariableExpression(var: !14, expr: !DIExpression(DW_OP_LLVM_fragment, 0, 32))
!16 = !{!15}
!17 = !{i32 2, !"Debug Info Version", i32 3}
