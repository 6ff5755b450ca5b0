!10 = !DIGlobalVariable(name: "g") ; error: debug-info.global-variable, mend: "g" => "g", type: !DIBasicType()
!11 = !DIGlobalVariableExpression(var: null, expr: null) ; error: debug-info.global-variable, mend: var: null => var: !DIGlobalVariable(isDefinition: false)
!nodes = !{!10, !11}
