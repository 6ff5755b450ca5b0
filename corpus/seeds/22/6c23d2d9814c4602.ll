; minimized, reaches 330a3956
define i8 @claim() {
  cmpxchg
