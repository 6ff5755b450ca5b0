; minimized, reaches 3308eda3
!29 = !DIGlobalVariableExpression( expr: !0
