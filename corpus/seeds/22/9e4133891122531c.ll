; minimized, reaches 33095336
declare riscv_vector_cc void @f2()
@g3 = external dllimport global ptr
define i1 @f4(i1 %arg11, <3 x i32> %arg12, <2 x ptr> inreg %arg13) local_unnamed_addr memory(inaccessiblemem: readwrite) !dbg !7 {
entry:
  call void @llvm.experimental.noalias.scope.decl(metadata !10)
  %v17 = call i64 @external18(), !range !11
  %v20 = select i1 %arg11, i32 1, i32 2, !prof !12
  ret i1 %arg11, !dbg !14
}
!0 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !1, producer: "llvet", emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIModule(scope: null, name: "module", includePath: "/include", line: -1)
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !{null, !3, !4}
!6 = !DISubroutineType(types: !5)
!7 = distinct !DISubprogram(name: "f", scope: !2, file: !1, line: 22, type: !6, spFlags: DISPFlagDefinition, unit: !0)
declare void @llvm.experimental.noalias.scope.decl(metadata)
!8 = !{!"domain"}
!9 = distinct !{!"scope", !8}
!10 = !{!9}
declare i64 @external18()
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!15}
!11 = !{i64 0, i64 2, i64 4, i64 6}
!12 = !{!"branch_weights", i32 3, i32 1}
!13 = distinct !DILexicalBlock(scope: !7, file: !1, line: 2, column: 3)
!14 = !DILocation(line: 98, column: 1, scope: !13)
!15 = !{i32 2, !"Debug Info Version", i32 3}
