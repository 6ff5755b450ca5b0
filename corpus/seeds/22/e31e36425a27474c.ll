; minimized, reaches b9b45ea0
define {} @f9() {
  catchswitch within %catch33 [ptr undef
