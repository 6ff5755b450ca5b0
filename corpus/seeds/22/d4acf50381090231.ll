; minimized, reaches 3307ec77
@g4 = global i8 0, !implicit.ref !4, !dbg , !dbg !1
!0 = !DILocation(scope: !2)
!1 = !DIGlobalVariableExpression(var: !3, expr: !DIExpression(DW_OP_reg12))
!2 = distinct !DISubprogram()
!3 = !DIGlobalVariable()
!4 = !{ptr @g4}
