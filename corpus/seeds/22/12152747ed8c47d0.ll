; minimized, reaches 3309c8ee
define i8 @f52() {
  #dbg_assign(ptr null
