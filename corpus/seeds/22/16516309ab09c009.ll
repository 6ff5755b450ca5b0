; minimized, reaches 3309b032
define ptr @f2() {
  #dbg_value(!DIArgList), !17, !DIExpression(), !19)
  #dbg_assign( !DIExpression(DW_OP_LLVM_fragment, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0))
