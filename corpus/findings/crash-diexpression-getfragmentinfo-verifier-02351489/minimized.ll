!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1)
!1 = !{!2}
!2 = !DIGlobalVariableExpression(var: !3, expr: !DIExpression(DW_OP_breg3))
!3 = !DIGlobalVariable()
