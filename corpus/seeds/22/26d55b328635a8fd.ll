; reaches b9b40f1d b9b40f51
!0 = !DISubrangeType(upperBound: !DIExpression(DW_OP_LLVM_user, DW_OP_const4s), baseType: !DIExpression(DW_OP_LLVM_user, DW_OP_const4s), baseType: !DIExpression(DW_OP_LLVM_user, DW_OP_const4s))
