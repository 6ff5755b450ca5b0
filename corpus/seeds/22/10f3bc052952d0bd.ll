; minimized, reaches 3309b1dc
define void @f11() {
  #dbg_value(!DIArgList(ptr %3.old, ptr %3.old), !17, !DIExpression(), !18)
  #dbg_value(!DIArgList(ptr %5, ptr %5)
