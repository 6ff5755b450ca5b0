; reaches 602e615a 602e6161
!1 = !DIGlobalVariableExpression()
