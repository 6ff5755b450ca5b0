; minimized, reaches 602d48fa
define void @f19() {
  #dbg_assign( !DIExpression( DW_ATE_signe
