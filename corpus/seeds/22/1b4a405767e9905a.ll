; minimized, reaches 3309f1b2
define void @f5() {
  catchswitch define
