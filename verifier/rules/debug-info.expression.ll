!10 = !DIExpression(DW_OP_constu) ; error: debug-info.expression, fix: constu => constu, 1
!11 = !DIExpression(DW_OP_stack_value, DW_OP_deref) ; error: debug-info.expression, fix: , DW_OP_deref =>
!nodes = !{!10, !11}
