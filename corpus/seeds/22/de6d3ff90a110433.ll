; minimized, reaches 3308ebbe
!1 = !DIGlobalVariableExpression
