; minimized, reaches 602f1ba5 602f1bb2
define i8 @f68() {
  callbr token  -9223372036854775809
