; minimized, reaches 602f0ab2
define i8 @f4() {
  invoke {} {}
