; minimized, reaches 602f3969 602f3976
define i8 @_f68.d1524() {
  call token  -9223372036854775809
