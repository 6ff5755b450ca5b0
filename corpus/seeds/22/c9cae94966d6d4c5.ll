; minimized, reaches 2f7c61fe
define float @f30() gc "statepoint-example" personality ptr null {
b52:
  tail call void @llvm.dbg.addr(metadata ptr null, ptr addrspace(1) null, metadata !0, metadata !DIExpression(DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_stack_value))
  ret float 0.0
}
declare void @llvm.dbg.addr(metadata, ptr addrspace(1), metadata, metadata)
!0 = !DILocalVariable(name: "v", scope: !1, line: 84)
!1 = distinct !DISubprogram(name: "f", line: 11, spFlags: DISPFlagDefinition, unit: !2)
!2 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_Haskell, sourceLanguageVersion: 2017, file: !3, producer: "llvet", emissionKind: LineTablesOnly)
!3 = !DIFile(filename: "a.c", directory: "/src")
