; reaches 602ecb9e
define void @f11() {
  #dbg_value(!DIArgList(ptr %3, ptr %3), !17, !DICommonBlock(), !18)
  #dbg_value(!DIArgList(ptr %5, ptr %5)
