!10 = !DIGlobalVariable(name: "g") ; error: debug-info.global-variable, fix: "g" => "g", type: !DIBasicType()
!11 = !DIGlobalVariableExpression(var: null, expr: null) ; error: debug-info.global-variable, fix: var: null => var: !DIGlobalVariable(isDefinition: false)
!nodes = !{!10, !11}
