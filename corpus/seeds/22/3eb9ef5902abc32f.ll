; minimized, reaches 3308ed80 3308edd0
!3 = !DIGlobalVariableExpression(expr: !{}, expr:
